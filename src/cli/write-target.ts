// Checks the file that `shunt write` is to write, and writes it.
import { accessSync, constants, existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { writeFileSync } from 'atomically';
import { isThere } from '../base/files.ts';
import { upwardsFrom } from '../base/paths.ts';
import type { Settings } from '../config/settings.ts';
import { assertAllowed, cliOrigin } from '../conversation/cli-access.ts';
import { loadTranscriptPath } from '../conversation/state.ts';
import { guardWrite } from '../levers/guard/guard.ts';
import { subagentsDir } from '../transcript/claude.ts';

export interface WriteTarget {
  name: string;
  mayReplace: boolean;
}

function assertWritable(name: string, path: string): void {
  const folder = upwardsFrom(dirname(path)).find(existsSync) ?? path;
  if (!statSync(folder).isDirectory()) throw new Error(`${folder} is not a folder. Name another target.`);
  try {
    for (const each of [folder, path].filter(existsSync)) accessSync(each, constants.W_OK);
  } catch (cause) {
    throw new Error(`${name} cannot be written: it or its folder is read-only. Name another target.`, { cause });
  }
}

/** Throws where this text may not be written to the target. With no text, it tells that before the worker is paid. */
export function checkTarget({ name, mayReplace }: WriteTarget, settings: Settings, text = ''): void {
  const path = resolve(name);
  assertAllowed('Edit', path);
  assertWritable(name, path);
  if (isThere(path)) {
    if (!existsSync(path) || !statSync(path).isFile())
      throw new Error(`${name} is not a regular file. Name another target.`);
    if (!mayReplace) throw new Error(`${name} exists. Add --force to replace it.`);
  }
  const { session, ...origin } = cliOrigin();
  if (!session || settings.disabled) return;
  // This process cannot tell which subagent runs it. The hook before the call can, and has checked what that one saw.
  const main = loadTranscriptPath(settings.state_dir, session);
  const hasSubagents = main !== undefined && existsSync(subagentsDir(main));
  const change = { kind: hasSubagents ? 'append' : 'replace', path, isComposed: true } as const;
  const writing = { callId: '', tool: 'shunt write', changes: [change], text };
  const refusal = guardWrite({ ...origin, session, settings, cwd: process.cwd() }, writing);
  if (refusal) throw new Error(refusal);
}

/** Writes all of the text or none of it. The target is checked again, since the worker took its time. */
export function writeTarget(target: WriteTarget, settings: Settings, text: string): void {
  checkTarget(target, settings, text);
  const path = resolve(target.name);
  mkdirSync(dirname(path), { recursive: true });
  // Left to itself, the library gives a new file a mode that ignores the umask.
  writeFileSync(path, text, existsSync(path) ? {} : { mode: false });
}
