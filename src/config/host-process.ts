// What can be learnt from the host's own process: its command line and its program.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, readlinkSync } from 'node:fs';
import { basename } from 'node:path';
import type { Environment } from './settings.ts';

export type HostName = 'claude' | 'codex';

/** Whether this process runs in Claude Code's Bash sandbox, where it can write only to the project and to TMPDIR. */
export const isSandboxed = (): boolean => process.env.SANDBOX_RUNTIME === '1';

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

/** A hook runs in a shell, perhaps under a launcher, so its host is no further up than this. */
const MAX_ANCESTORS = 6;

const fieldOf = (name: 'comm' | 'ppid', pid: string): string =>
  spawnSync('ps', ['-o', `${name}=`, '-p', pid], { encoding: 'utf8' }).stdout?.trim() ?? '';

/** The path of a process's program. Linux has it in /proc, and macOS gives it as the process's name. */
const programOf = (pid: string): string =>
  existsSync(`/proc/${pid}/exe`) ? readlinkSync(`/proc/${pid}/exe`) : fieldOf('comm', pid);

/** The program of the host that this process runs under. Started from an app or an SDK, it is not on PATH. */
export function hostProgram(host: HostName, { CLAUDE_PID }: Environment): string | undefined {
  if (host === 'claude') {
    const program = CLAUDE_PID && /^\d+$/.test(CLAUDE_PID) ? programOf(CLAUDE_PID) : '';
    return /claude/i.test(program) && !/^(node|bun)$/.test(basename(program)) ? program : undefined;
  }
  for (let pid = String(process.ppid), left = MAX_ANCESTORS; Number(pid) > 1 && left > 0; left--) {
    if (basename(programOf(pid)) === 'codex') return programOf(pid);
    pid = fieldOf('ppid', pid);
  }
  return undefined;
}
