import { counted } from '../../base/text.ts';
import type { Row } from '../draft.ts';
import { groupBy } from '../sections.ts';
import { type HitFile, note } from './places.ts';
import { textRow } from './telling.ts';

/** Hits mostly repeat when they have at most this many wordings for each hit. */
const MAX_WORDING_SHARE = 0.25;

/**
 * For hits without line numbers that mostly repeat: every file with its count and its lines in the output, and the
 * first hit of each wording in it. Nothing where the hits mostly differ.
 */
export function repeatRows(files: readonly HitFile[], lines: readonly string[]): Row[] | undefined {
  const wordingOf = (text: string): string => text.trim().replace(/\d+/g, '0');
  const wordings = files.flatMap(({ hits }) => hits.map(({ text }) => wordingOf(text)));
  if (new Set(wordings).size > wordings.length * MAX_WORDING_SHARE) return undefined;
  const shown = new Set<string>();
  return files.flatMap(({ folder, name, hits }) => {
    const place = `output lines ${hits[0]?.line}-${hits.at(-1)?.line}`;
    const samples = [...groupBy(hits, ({ text }) => wordingOf(text))].flatMap(([wording, [first, ...more]]) => {
      // Across files, a lone hit is a repeat like any other.
      if (!first || (shown.has(wording) && more.length === 0)) return [];
      shown.add(wording);
      return textRow(first, lines, more.length > 0 ? `  (${more.length + 1} like this) ` : '  ');
    });
    return [note(`${folder}${name}: ${counted(hits.length, 'hit')}, ${place}`), ...samples];
  });
}
