import type { Origin } from '../ledger/records.ts';
import { loadProject } from '../store/conversation.ts';
import { loadSettings } from '../store/settings.ts';

/** The command line is wrong. The CLI adds the command's usage and exits with 2. */
export class UsageError extends Error {}

/** Which of Claude Code's fronts is running this command as `/shunt`, if one is. */
export const slashFront = (): string | undefined => process.env.SHUNT_SLASH_FRONT;

/** Where this command runs. Inside a host's shell that includes the conversation. */
export function cliOrigin(): Origin & { project: string } {
  const { CLAUDE_CODE_SESSION_ID, CODEX_THREAD_ID, CLAUDE_PROJECT_DIR } = process.env;
  const session = CLAUDE_CODE_SESSION_ID || CODEX_THREAD_ID || undefined;
  const project = CLAUDE_PROJECT_DIR || (session && loadProject(loadSettings().settings.state_dir, session));
  return { front: 'cli', session, project: project || process.cwd() };
}
