import { spawnSync } from 'node:child_process';
import { existsSync, readlinkSync } from 'node:fs';
import { basename } from 'node:path';
import type { Environment } from './settings.ts';

/** A hook runs in a shell, perhaps under a launcher, so its host is no further up than this. */
const MAX_ANCESTORS = 6;

const fieldOf = (name: 'comm' | 'ppid', pid: string): string =>
  spawnSync('ps', ['-o', `${name}=`, '-p', pid], { encoding: 'utf8' }).stdout?.trim() ?? '';

/** The path of a process's program. Linux has it in /proc, and macOS gives it as the process's name. */
const programOf = (pid: string): string =>
  existsSync(`/proc/${pid}/exe`) ? readlinkSync(`/proc/${pid}/exe`) : fieldOf('comm', pid);

/** The program of the host that this process runs under. Started from an app or an SDK, it is not on PATH. */
export function hostProgram(host: 'claude' | 'codex', { CLAUDE_PID }: Environment): string | undefined {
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
