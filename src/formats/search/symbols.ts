import { resolve } from 'node:path';
import { splitLines } from '../../base/text.ts';
import type { Workspace } from '../../conversation/workspace.ts';
import { type EntryKind, entriesAround, type OutlineEntry, oneLine } from '../map/entry.ts';
import { hasParser } from '../map/languages.ts';
import { groupBy } from '../sections.ts';
import type { Hit } from './hits.ts';
import { isTestPath } from './telling.ts';

/** Parsing is nearly all of a search view's time, so it goes to source before tests and to the files with most hits. */
const MAX_READ_FILES = 16;
const MAX_PARSED_LENGTH = 120_000;
const MAX_DECORATOR_LINES = 5;

export interface Enclosure {
  /** The innermost declaration around the hit. */
  name: string;
  /** The hit is that declaration's own first line. */
  isDeclaration: boolean;
}

/** These have no name that says where a hit is. */
const NAMELESS_KINDS = new Set<EntryKind>(['block', 'item', 'imports']);

function enclosureOf({ number = 0, text }: Hit, entries: readonly OutlineEntry[]): Enclosure | undefined {
  const entry = entriesAround(entries, number).findLast(({ kind, name }) => name && !NAMELESS_KINDS.has(kind));
  if (!entry) return undefined;
  // A signature stops before its body's bracket, and has its white space folded.
  const opening = oneLine(text).split(/[({]/, 1)[0]?.trim() ?? '';
  const isCode = entry.kind !== 'section' && entry.kind !== 'call';
  const isFirstLine =
    number - entry.start <= MAX_DECORATOR_LINES && opening.includes(entry.name) && entry.signature.startsWith(opening);
  return { name: entry.name, isDeclaration: isCode && isFirstLine };
}

/** The declarations around hits, in files that on disk still hold every one of their hits. */
export async function findEnclosures(
  hits: readonly Hit[],
  cwd: string,
  workspace: Workspace,
): Promise<Map<Hit, Enclosure>> {
  const found = new Map<Hit, Enclosure>();
  const numbered = hits.filter((hit) => hit.number && hasParser(hit.path));
  const files = [...groupBy(numbered, (hit) => hit.path)].sort(
    ([pathA, a], [pathB, b]) => Number(isTestPath(pathA)) - Number(isTestPath(pathB)) || b.length - a.length,
  );
  let lengthLeft = MAX_PARSED_LENGTH;
  for (const [shownPath, inFile] of files.slice(0, MAX_READ_FILES)) {
    const path = resolve(cwd, shownPath);
    const text = workspace.readFile(path);
    if (text === undefined || text.length > lengthLeft) continue;
    const lines = splitLines(text);
    if (inFile.some((hit) => lines[(hit.number ?? 0) - 1]?.trim() !== hit.text.trim())) continue;
    const { outlineOf } = await import('../map/outline.ts');
    const outline = await outlineOf(path, lines, workspace);
    lengthLeft -= text.length;
    if (!outline) continue;
    for (const hit of inFile) {
      const enclosure = enclosureOf(hit, outline.entries);
      if (enclosure) found.set(hit, enclosure);
    }
  }
  return found;
}
