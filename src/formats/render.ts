// Turns rows into text, and marks the lines that no row covers.
import { stripVTControlCharacters } from 'node:util';
import { gapsBetween, type LineRange, trimBlank } from '../base/ranges.ts';
import { byteLength, clip } from '../base/text.ts';
import type { Part, Row } from './draft.ts';

/** A line as views show it: without colour codes. */
export const plain = (line: string): string => (line.includes('\u001b') ? stripVTControlCharacters(line) : line);

export function rangeOf(row: Row): LineRange | undefined {
  if (row.kind === 'note') return row.covers;
  return row.kind === 'fold' ? row : { start: row.line, end: row.line };
}

export function renderRow(row: Row, lines: readonly string[]): string {
  if (row.kind === 'note') return row.text;
  if (row.kind === 'fold') return `${' '.repeat(row.depth ?? 0)}${row.start}-${row.end} ${row.label}`;
  const text = plain(lines[row.line - 1] ?? '');
  if (row.kind === 'open') return `${row.line}\t${text}`;
  const shown = clip(text, row.to).slice(clip(text, row.from).length);
  const lead = row.prefix ?? `${row.line}\t${row.from > 0 ? '…' : ''}`;
  return `${lead}${shown}${row.to < text.length ? '…' : ''}`;
}

/** A part's rows, with a fold added for each stretch of text that none of them covers. */
export function markGaps({ draft, lines, within }: Part): Row[] {
  const covered = draft.rows.flatMap((row) => rangeOf(row) ?? []).concat(draft.comments ?? []);
  if (within && within.start > 1) covered.push({ start: 1, end: within.start - 1 });
  const gaps = gapsBetween(covered, within?.end ?? lines.length)
    .flatMap((gap) => trimBlank(gap, lines) ?? [])
    .map((gap) => ({ kind: 'fold' as const, label: '…', ...gap }));
  const rows: Row[] = [];
  let next = 0;
  for (const row of draft.rows) {
    const start = rangeOf(row)?.start ?? 0;
    for (let gap = gaps[next]; gap && gap.start < start; gap = gaps[++next]) rows.push(gap);
    rows.push(row);
  }
  return rows.concat(gaps.slice(next));
}

/** The size of a part's rows in a view, for a format that works to a budget. */
export const renderedBytes = (part: Part): number =>
  markGaps(part).reduce((sum, row) => sum + byteLength(renderRow(row, part.lines)) + 1, 0);
