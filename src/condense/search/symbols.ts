import { resolve } from 'node:path';
import type { Aids } from '../result.ts';
import { groupBy } from '../sections.ts';
import { splitLines } from '../text.ts';
import type { Hit } from './hits.ts';

/** Parsing is nearly all of a search view's time, so the files with most hits get it, up to these limits. */
const MAX_READ_FILES = 16;
const MAX_PARSED_LENGTH = 150_000;

export interface Enclosure {
  /** The innermost declaration around the hit. */
  name: string;
  /** The hit is that declaration's own first line. */
  isDeclaration: boolean;
}

interface Entry {
  start: number;
  end: number;
  name?: string;
  signature: string;
  children: readonly Entry[];
}

function enclosureOf(hit: Hit, entries: readonly Entry[]): Enclosure | undefined {
  const number = hit.number ?? 0;
  const entry = entries.find(({ start, end }) => start <= number && number <= end);
  const inner = entry && enclosureOf(hit, entry.children);
  if (inner || !entry?.name) return inner;
  const opening = hit.text.trim().slice(0, 24);
  return {
    name: entry.name,
    isDeclaration: opening.length > 3 && entry.signature.startsWith(opening) && hit.text.includes(entry.name),
  };
}

/** The declarations around hits, in files that on disk still hold every one of their hits. */
export async function findEnclosures(hits: readonly Hit[], cwd: string, aids: Aids): Promise<Map<Hit, Enclosure>> {
  const found = new Map<Hit, Enclosure>();
  const numbered = hits.filter((hit) => hit.number);
  const files = [...groupBy(numbered, (hit) => hit.path)].sort(([, a], [, b]) => b.length - a.length);
  let lengthLeft = MAX_PARSED_LENGTH;
  for (const [shownPath, inFile] of files.slice(0, MAX_READ_FILES)) {
    const path = resolve(cwd, shownPath);
    const text = aids.readFile(path);
    if (text === undefined || text.length > lengthLeft) continue;
    const lines = splitLines(text);
    if (inFile.some((hit) => lines[(hit.number ?? 0) - 1]?.trim() !== hit.text.trim())) continue;
    const { outlineOf } = await import('../map/outline.ts');
    const outline = await outlineOf(path, lines, aids);
    if (!outline) continue;
    lengthLeft -= text.length;
    for (const hit of inFile) {
      const enclosure = enclosureOf(hit, outline.entries);
      if (enclosure) found.set(hit, enclosure);
    }
  }
  return found;
}
