import { existsSync, realpathSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Settings } from '../../config/settings.ts';
import { assertAllowed, readInputFile } from '../../conversation/cli-access.ts';
import type { Source } from './prompts.ts';
import { secretByName } from './secret-guard.ts';
import { requestsOf, tooLarge } from './split.ts';

export interface SourceFile extends Source {
  /** Absolute, as it was named. */
  path: string;
  bytes: number;
  isCrlf: boolean;
}

/** Reads named files, each once and with plain line ends. Files past what `requestCount` requests hold are not opened. */
export function loadSources(names: readonly string[], settings: Settings, requestCount: number): SourceFile[] {
  const files = new Map<string, Omit<SourceFile, 'text' | 'isCrlf'>>();
  for (const name of names) {
    const path = resolve(name);
    assertAllowed('Read', path);
    const realPath = existsSync(path) ? realpathSync.native(path) : path;
    const bytes = existsSync(path) ? statSync(path).size : 0;
    if (!files.has(realPath)) files.set(realPath, { name, path, bytes });
  }
  const found = [...files.values()];
  if (found.reduce((sum, { bytes }) => sum + bytes, 0) > requestCount * settings.max_payload_bytes)
    throw tooLarge(found, requestsOf(requestCount, settings.max_payload_bytes));
  return found.map((file) => {
    const text = readInputFile(file.name);
    return { ...file, text: text.replaceAll('\r\n', '\n'), isCrlf: text.includes('\r\n') };
  });
}

/** Each of these texts that looks like a secret, with why. One with a path is also judged by that. */
export async function findSecrets(
  texts: readonly (Source & { path?: string })[],
  settings: Settings,
): Promise<string[]> {
  if (!settings.secret_guard) return [];
  const { secretIn } = await import('./secret-scan.ts');
  const found: string[] = [];
  for (const { name, path, text } of texts) {
    const why = (path && secretByName(path)) || (await secretIn(text));
    if (why) found.push(`${name} (${why})`);
  }
  return found;
}

export async function refuseSecrets(texts: readonly (Source & { path?: string })[], settings: Settings): Promise<void> {
  const found = await findSecrets(texts, settings);
  if (found.length > 0)
    throw new Error(
      `Nothing was sent: the secret guard refused ${found.join(', ')}. Leave out what is named. The user can turn \`secret_guard\` off.`,
    );
}
