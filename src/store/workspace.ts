import { readdirSync, readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Aids, Recent } from '../condense/result.ts';
import { decodeText } from './files.ts';
import { readGrammar } from './grammars.ts';
import { type AccessCheck, denyRulesFor } from './permissions.ts';
import type { Settings } from './settings.ts';

/** No format looks at a larger file on disk. */
export const MAX_FILE_BYTES = 16 * 1024 * 1024;

export const NOTHING_RECENT: Recent = { words: [], queries: [], results: [] };

/** A regular text file's content. Anything else, or anything in the way, gives nothing. */
export function readTextFile(path: string, maxBytes = MAX_FILE_BYTES): string | undefined {
  try {
    const stats = statSync(path);
    if (!stats.isFile() || stats.size > maxBytes) return undefined;
    const bytes = readFileSync(path);
    return bytes.includes(0) ? undefined : decodeText(bytes);
  } catch {
    return undefined;
  }
}

function readFolder(path: string): string[] {
  try {
    return readdirSync(path);
  } catch {
    return [];
  }
}

/** Aids on the real disk, behind the user's deny rules. */
export function diskAids(settings: Settings, cwd: string, recent: Recent = NOTHING_RECENT, project = cwd): Aids {
  let denial: AccessCheck | undefined;
  const readFile = (path: string): string | undefined => {
    denial ??= denyRulesFor({ cwd, project });
    return denial('Read', resolve(cwd, path)) ? undefined : readTextFile(resolve(cwd, path));
  };
  return { settings, cwd, recent, readFile, readFolder: (path) => readFolder(resolve(cwd, path)), readGrammar };
}
