// Reading files that may be missing or torn, and writing private ones.

import {
  appendFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isBinary } from './text.ts';

export const PRIVATE_FILE = 0o600;

export const decodeText = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);

export const isMissing = (error: unknown): boolean =>
  ['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '');

export function makePrivateFolder(path: string): void {
  mkdirSync(path, { recursive: true, mode: 0o700 });
}

/**
 * Writes a whole file or none of it, so that a kill never tears an original that a view already names. `atomically`
 * would do, but loading it takes over the process's signals, which `shunt run` has to pass on to its command.
 */
export function writePrivate(path: string, content: string | Uint8Array): void {
  makePrivateFolder(dirname(path));
  const draft = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, content, { mode: PRIVATE_FILE });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/**
 * Appends rows of JSON in one write, which concurrent writers cannot interleave. A row starts with its
 * newline, so one that a kill or a full disk tore never takes the next with it.
 */
export function appendRows(path: string, rows: readonly object[]): void {
  makePrivateFolder(dirname(path));
  appendFileSync(path, rows.map((row) => `\n${JSON.stringify(row)}`).join(''), { mode: PRIVATE_FILE });
}

/** The value on one line of a JSON Lines file; nothing for a blank or torn line. */
export function parseRow(line: string): unknown {
  try {
    return line ? JSON.parse(line) : undefined;
  } catch {
    return undefined;
  }
}

/** A file's text; empty if it is missing. Any other fault throws. */
export function readIfPresent(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch (error) {
    if (isMissing(error)) return '';
    throw error;
  }
}

/** The whole rows of a JSON Lines file. A missing file has none. */
export const readRows = (path: string): unknown[] => readIfPresent(path).split('\n').map(parseRow).filter(Boolean);

/** No format looks at a larger file on disk. */
export const MAX_FILE_BYTES = 16 * 1024 * 1024;

/** A regular text file's content. Anything else, or anything in the way, gives nothing. */
export function readTextFile(path: string, maxBytes = MAX_FILE_BYTES): string | undefined {
  try {
    const stats = statSync(path);
    if (!stats.isFile() || stats.size > maxBytes) return undefined;
    const text = decodeText(readFileSync(path));
    return isBinary(text) ? undefined : text;
  } catch {
    return undefined;
  }
}

/** The value in a JSON file; nothing if that is missing or torn. */
export const readJson = (path: string): unknown => parseRow(readTextFile(path) ?? '');

export function readFolder(path: string): string[] {
  try {
    return readdirSync(path);
  } catch {
    return [];
  }
}

/** The paths of what a folder holds. */
export const pathsIn = (folder: string): string[] => readFolder(folder).map((name) => join(folder, name));

/** One name for a file however it is reached, also before it exists. */
export function realPath(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
}

/** Unlike `existsSync`, this counts a link to a missing file. */
export const isThere = (path: string): boolean => Boolean(lstatSync(path, { throwIfNoEntry: false }));
