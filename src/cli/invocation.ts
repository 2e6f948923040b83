import type { Origin } from '../ledger/records.ts';

/** The command line is wrong. The CLI adds the command's usage and exits with 2. */
export class UsageError extends Error {}

/** Which of Claude Code's fronts is running this command as `/shunt`, if one is. */
export const slashFront = (): string | undefined => process.env.SHUNT_SLASH_FRONT;

/** Where this command runs. Inside a host's shell that includes the conversation. */
export const cliOrigin = (): Origin & { project: string } => ({
  front: 'cli',
  session: process.env.CLAUDE_CODE_SESSION_ID || process.env.CODEX_THREAD_ID || undefined,
  project: process.env.CLAUDE_PROJECT_DIR || process.cwd(),
});
