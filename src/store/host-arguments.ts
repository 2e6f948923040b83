import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** The command line of the Claude Code that this process runs under. Rules given there are in no file. */
function hostArguments(): string[] {
  const pid = process.env.CLAUDE_PID;
  if (!pid || !/^\d+$/.test(pid)) return [];
  if (existsSync(`/proc/${pid}/cmdline`)) return readFileSync(`/proc/${pid}/cmdline`, 'utf8').split('\0').slice(0, -1);
  const line = spawnSync('ps', ['-ww', '-o', 'args=', '-p', pid], { encoding: 'utf8' }).stdout ?? '';
  // `ps` loses the quoting, so JSON is taken to run to the last brace before the next option.
  return line.split(/ (?=--[a-z])/).flatMap((option) => option.match(/\{.*\}|[^\s{]+/g) ?? []);
}

let cached: string[] | undefined;

/** The values that the host was given for an option; nothing if it was not given. */
export function hostOption(...names: string[]): string[] | undefined {
  cached ??= hostArguments();
  let values: string[] | undefined;
  let isWanted = false;
  for (const argument of cached.flatMap((each) => each.match(/^(--[\w-]+)=(.*)$/s)?.slice(1) ?? each)) {
    if (argument.startsWith('-')) isWanted = names.includes(argument);
    if (isWanted) values = argument.startsWith('-') ? (values ?? []) : [...(values ?? []), argument];
  }
  return values;
}
