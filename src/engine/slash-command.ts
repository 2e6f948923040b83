import { spawnSync } from 'node:child_process';
import { cliPath } from '../base/plugin.ts';
import type { HookContext } from '../conversation/context.ts';

/** Words, with quotes keeping spaces. No shell sees them. */
const wordsOf = (args: string): string[] =>
  [...args.matchAll(/"([^"]*)"|'([^']*)'|\S+/g)].map(([word, double, single]) => double ?? single ?? word);

/** What `/shunt ARGS` shows: the CLI's own output. */
export function runSlashCommand({ cwd, session, front }: HookContext, args: string): string {
  const env = { ...process.env, CLAUDE_CODE_SESSION_ID: session, SHUNT_SLASH_FRONT: front };
  const run = spawnSync(process.execPath, [cliPath, ...wordsOf(args)], { cwd, env, encoding: 'utf8' });
  if (run.error) throw run.error;
  return `${run.stdout}${run.stderr}`.trimEnd();
}
