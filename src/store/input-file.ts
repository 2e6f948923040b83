import { existsSync, readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { grouped } from '../condense/text.ts';
import { assertAllowed } from './access.ts';
import { decodeText } from './files.ts';
import { MAX_FILE_BYTES } from './workspace.ts';

/** The text of a file that the user named. It throws an error that says what is wrong with any other. */
export function readInputFile(name: string, maxBytes = MAX_FILE_BYTES): string {
  const path = resolve(name);
  assertAllowed('Read', path);
  if (!existsSync(path)) throw new Error(`${name} does not exist.`);
  const stats = statSync(path);
  if (!stats.isFile())
    throw new Error(`${name} is ${stats.isDirectory() ? 'a folder' : 'not a regular file'}. Name a file.`);
  if (stats.size > maxBytes)
    throw new Error(`${name} has ${grouped(stats.size)} bytes. The limit is ${grouped(maxBytes)}.`);
  const bytes = readFileSync(path);
  if (bytes.includes(0)) throw new Error(`${name} is binary or UTF-16. shunt reads UTF-8 text.`);
  return decodeText(bytes);
}
