// What the formats share: dividing a chain's output into sections, and fitting rows into a room.
import type { LineRange } from '../base/ranges.ts';
import { sum } from '../base/sums.ts';
import { byteLength } from '../base/text.ts';
import type { Row } from './draft.ts';

/** Longer output is not parsed as a search, listing, history or diff. */
export const MAX_LINES = 100_000;

/**
 * What a line is to a format: one of its items; `filler` that folds with them; an `aside`, such as a
 * warning, that stays open among them; or `foreign`, which stays open and may start another command's output.
 */
export type LineKind<Item> = Item | 'filler' | 'aside' | 'foreign';

/** The items that one command printed. */
export interface Section<Item> extends LineRange {
  items: Item[];
  bytes: number;
}

/** A path's parts, each with the separator after it, so that they add up to the path. */
export const pathParts = (path: string): string[] => path.match(/[^/\\]+[/\\]?|[/\\]/g) ?? [];

/** The folder that all paths share, where naming it once is shorter than repeating it. */
export function sharedFolder(paths: readonly string[]): string {
  const parts = pathParts(paths[0] ?? '').slice(0, -1);
  for (const path of paths) while (!path.startsWith(parts.join(''))) parts.pop();
  const folder = parts.join('');
  return folder.length > 12 && paths.length > 3 ? folder : '';
}

/** A message of the searching or listing program itself. */
export const isToolMessage = (line: string): boolean =>
  /^(?:(?:\/\S*\/)?(?:[efu]?grep|rg|find|bfs|fd|ls|tree|warning|error|fatal): |Binary file )/.test(line);

export function sectionsOf<Item extends object>(
  readings: readonly LineKind<Item>[],
  lines: readonly string[],
): Section<Item>[] {
  const sections: Section<Item>[] = [];
  let current: Section<Item> | undefined;
  readings.forEach((reading, index) => {
    if (reading === 'foreign') current = undefined;
    if (reading === 'foreign' || reading === 'aside') return;
    if (!current) {
      if (!lines[index]?.trim()) return;
      current = { start: index + 1, end: index + 1, items: [], bytes: 0 };
      sections.push(current);
    }
    if (lines[index]) current.end = index + 1;
    current.bytes += byteLength(lines[index] ?? '') + 1;
    if (reading !== 'filler') current.items.push(reading);
  });
  return sections;
}

/** Open rows for the lines of a range that are not empty. */
export function openRows(lines: readonly string[], { start, end }: LineRange): Row[] {
  const rows: Row[] = [];
  for (let line = start; line <= end; line++) if (lines[line - 1]) rows.push({ kind: 'open', line });
  return rows;
}

/** Each section's rows and then its asides, with every line outside the sections open. */
export function weave(
  folded: readonly (LineRange & { rows: Row[] })[],
  lines: readonly string[],
  readings: readonly unknown[] = [],
): Row[] {
  const groups: Row[][] = [];
  let next = 1;
  for (const { start, end, rows } of folded) {
    groups.push(openRows(lines, { start: next, end: start - 1 }), rows);
    for (let line = start; line <= end; line++)
      if (readings[line - 1] === 'aside') groups.push([{ kind: 'open', line }]);
    next = end + 1;
  }
  return [...groups, openRows(lines, { start: next, end: lines.length })].flat();
}

/** A section's part of `roomBytes`, by its size among all that fold. */
export function roomSharer(sections: readonly Section<unknown>[], roomBytes: number): (bytes: number) => number {
  const total = sum(sections, (section) => section.bytes);
  return (bytes) => (roomBytes * bytes) / total;
}
