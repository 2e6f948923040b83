// Loads the files that a worker is asked about, and keeps secrets from it.
import { existsSync, realpathSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { sum } from '../../base/sums.ts';
import type { Settings } from '../../config/settings.ts';
import { assertReadable, readNamedFile } from '../../conversation/cli-access.ts';
import type { WorkerText } from './prompts.ts';
import { secretByName } from './secret-guard.ts';
import { requestsOf, tooLarge } from './split.ts';

/** A file as it was named, before it is opened. */
export interface NamedFile {
  name: string;
  /** Absolute, with its links as they are. */
  path: string;
  /** Absent where there is no such file. */
  realPath: string | undefined;
  bytes: number;
}

export interface SourceFile extends WorkerText, NamedFile {
  isCrlf: boolean;
}

export function locateFile(name: string, path: string): NamedFile {
  const realPath = existsSync(path) ? realpathSync.native(path) : undefined;
  return { name, path, realPath, bytes: realPath ? statSync(path).size : 0 };
}

/** Reads files, each once and with plain line ends. Files past what `requestCount` requests hold are not opened. */
export function openSources(named: readonly NamedFile[], settings: Settings, requestCount: number): SourceFile[] {
  const files = new Map<string, NamedFile>();
  for (const file of named) if (!files.has(file.realPath ?? file.path)) files.set(file.realPath ?? file.path, file);
  const found = [...files.values()];
  if (sum(found, ({ bytes }) => bytes) > requestCount * settings.max_payload_bytes)
    throw tooLarge(found, requestsOf(requestCount, settings.max_payload_bytes));
  return found.map((file) => {
    const text = readNamedFile(file.name, file.path);
    return { ...file, text: text.replaceAll('\r\n', '\n'), isCrlf: text.includes('\r\n') };
  });
}

/** The files named on the command line. */
export function loadSources(names: readonly string[], settings: Settings, requestCount: number): SourceFile[] {
  for (const name of names) assertReadable(resolve(name), 'worker');
  return openSources(
    names.map((name) => locateFile(name, resolve(name))),
    settings,
    requestCount,
  );
}

/** Each of these texts that looks like a secret, with why. One with a path is also judged by that. */
export async function findSecrets(
  texts: readonly (WorkerText & { path?: string })[],
  settings: Settings,
): Promise<string[]> {
  if (!settings.secret_guard) return [];
  const { secretIn } = await import('./secret-scan.ts');
  const found: string[] = [];
  for (const { name, path, text } of texts) {
    const why = (path && secretByName(path)) || (await secretIn(text, path));
    if (why) found.push(`${name} (${why})`);
  }
  return found;
}

export async function refuseSecrets(
  texts: readonly (WorkerText & { path?: string })[],
  settings: Settings,
): Promise<void> {
  const found = await findSecrets(texts, settings);
  if (found.length > 0)
    throw new Error(
      `Nothing was sent: the secret guard refused ${found.join(', ')}. Leave out what is named. The user can turn \`secret_guard\` off.`,
    );
}
