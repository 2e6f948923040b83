// The folder and settings file that an install goes to.
import { accessSync, constants, existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { writeFileSync } from 'atomically';
import { isThere } from '../../base/files.ts';
import type { HostName } from '../../config/host-process.ts';
import { claudeDir, codexDir } from '../../config/settings.ts';
import { assertAllowed } from '../../conversation/cli-access.ts';
import { UsageError } from '../invocation.ts';

export const TARGET_OPTIONS = { user: { type: 'boolean' }, host: { type: 'string' } } as const;

export const TRUST_STEP =
  'Codex skips hooks until they are trusted: start it, trust the project if it asks, and type /hooks.';

/** Where an install goes. */
export interface Target {
  host: HostName;
  isUser: boolean;
  folder: string;
  /** The file that holds the host's hooks. */
  settingsPath: string;
}

export function targetOf({ user = false, host = 'claude' }: { user?: boolean; host?: string }): Target {
  if (host !== 'claude' && host !== 'codex') throw new UsageError(`--host is claude or codex, not "${host}".`);
  const userFolder = host === 'codex' ? codexDir() : claudeDir();
  const folder = resolve(user ? userFolder : `.${host}`);
  return { host, isUser: user, folder, settingsPath: join(folder, host === 'codex' ? 'hooks.json' : 'settings.json') };
}

/** Runs `work` on the settings file's text, empty if there is none. An error in either says that nothing was changed. */
export function fromSettings<Result>({ settingsPath }: Target, work: (text: string) => Result): Result {
  try {
    if (!isThere(settingsPath)) return work('');
    if (!existsSync(settingsPath)) throw new Error('it is a link to a file that is missing');
    return work(new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(readFileSync(settingsPath)));
  } catch (error) {
    throw new Error(`${settingsPath} was left alone: ${(error as Error).message}. Mend it and run this again.`);
  }
}

/** Replaces the file in one step. Its mode stays, and so does a link to it. */
export function saveSettings({ settingsPath }: Target, text: string): void {
  assertAllowed('Edit', settingsPath);
  // Renaming over a file would get around its being read-only.
  if (existsSync(settingsPath)) accessSync(settingsPath, constants.W_OK);
  writeFileSync(settingsPath, text);
}
