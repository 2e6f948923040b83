// Turns rows into text, and marks the lines that no row covers.
import { stripVTControlCharacters } from 'node:util';
import { gapsBetween, type LineRange, trimBlank } from '../base/ranges.ts';
import { sum } from '../base/sums.ts';
import { byteLength, clip } from '../base/text.ts';
import type { Part, Row } from './draft.ts';

/** The line that Claude Code leaves where it cut the middle or the end out of a command's output. */
export const HOST_CUT = /^\.\.\. \[(\d+) (characters|lines) truncated\] \.\.\.$/;

/** What GitHub Actions puts before each line. The group is the job and step that `gh run view --log` adds. */
export const CI_PREFIX = /^\uFEFF?(?:([^\t]*\t[^\t]*)\t)?\uFEFF?\d{4}-\d\d-\d\dT[\d:]{8}\.\d{7}Z ?/;

/** A line as views show it: without colour codes. */
export const plain = (line: string): string => (line.includes('\u001b') ? stripVTControlCharacters(line) : line);

export function rangeOf(row: Row): LineRange | undefined {
  if (row.kind === 'note') return row.covers;
  return row.kind === 'fold' ? row : { start: row.line, end: row.line };
}

export const rangesOf = (rows: readonly Row[]): LineRange[] => rows.flatMap((row) => rangeOf(row) ?? []);

export function renderRow(row: Row, lines: readonly string[]): string {
  if (row.kind === 'note') return row.text;
  if (row.kind === 'fold') return `${' '.repeat(row.depth ?? 0)}${row.start}-${row.end} ${row.label}`;
  const text = plain(lines[row.line - 1] ?? '');
  if (row.kind === 'open') return `${row.line}\t${text}`;
  const shown = clip(text, row.to).slice(clip(text, row.from).length);
  const lead = row.prefix ?? `${row.line}\t${row.from > 0 ? '…' : ''}`;
  return `${lead}${shown}${row.to < text.length ? '…' : ''}`;
}

/** Colour codes and a CI runner's prefix leave a line blank. A longer stretch of such lines is marked anyway. */
const isBlank = (line: string): boolean => !plain(line).replace(CI_PREFIX, '').trim();
const MAX_BLANK_LINES = 20;

/** A part's rows, with a fold added for each stretch of text that none of them covers. */
export function markGaps({ draft, lines, within }: Part): Row[] {
  const covered = rangesOf(draft.rows).concat(draft.comments ?? []);
  if (within && within.start > 1) covered.push({ start: 1, end: within.start - 1 });
  const gaps = gapsBetween(covered, within?.end ?? lines.length)
    .flatMap((gap) => trimBlank(gap, lines) ?? [])
    .filter(({ start, end }) => end - start > MAX_BLANK_LINES || !lines.slice(start - 1, end).every(isBlank))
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

export const rowBytes = (rows: readonly Row[], lines: readonly string[] = []): number =>
  sum(rows, (row) => byteLength(renderRow(row, lines)) + 1);

/** The size of a part's rows in a view, for a format that works to a budget. */
export const renderedBytes = (part: Part): number => rowBytes(markGaps(part), part.lines);
