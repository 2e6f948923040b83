// Answers `/shunt ARGS` by running the CLI.
import { spawnSync } from 'node:child_process';
import { homedir } from 'node:os';
import { cliPath } from '../base/plugin.ts';
import { quote } from '../base/text.ts';
import type { HookContext } from '../conversation/context.ts';

/** Short of the minute that the host allows, so that the user hears why it stopped. */
const TIMEOUT_MS = 55_000;
const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;

/** Words, with quotes keeping spaces and `~/` for the home folder. No shell sees them. */
const wordsOf = (args: string): string[] =>
  [...args.matchAll(/"([^"]*)"|'([^']*)'|\S+/g)].map(
    ([word, double, single]) => double ?? single ?? word.replace(/^~(?=\/)/, homedir),
  );

/** What `/shunt ARGS` shows: the CLI's own output. */
export function runSlashCommand({ cwd, session, front }: HookContext, args: string): string {
  const env = { ...process.env, CLAUDE_CODE_SESSION_ID: session, SHUNT_SLASH_FRONT: front };
  const words = [cliPath, ...wordsOf(args)];
  const limits = { timeout: TIMEOUT_MS, maxBuffer: MAX_OUTPUT_BYTES };
  const run = spawnSync(process.execPath, words, { cwd, env, encoding: 'utf8', ...limits });
  if ((run.error as NodeJS.ErrnoException | undefined)?.code === 'ETIMEDOUT') {
    return `That takes too long to run here. In a terminal: node ${words.map(quote).join(' ')}`;
  }
  if (run.error) throw run.error;
  return `${run.stdout}${run.stderr}`.trimEnd();
}
