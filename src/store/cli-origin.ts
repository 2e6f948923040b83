import type { Origin } from '../ledger/records.ts';
import { loadProject } from './conversation.ts';
import { loadSettings } from './settings.ts';

/** Where this command runs. Inside a host's shell that includes the conversation. */
export function cliOrigin(): Origin & { project: string } {
  const { CLAUDE_CODE_SESSION_ID, CODEX_THREAD_ID, CLAUDE_PROJECT_DIR } = process.env;
  const session = CLAUDE_CODE_SESSION_ID || CODEX_THREAD_ID || undefined;
  const project = CLAUDE_PROJECT_DIR || (session && loadProject(loadSettings().settings.state_dir, session));
  return { front: 'cli', session, project: project || process.cwd() };
}
