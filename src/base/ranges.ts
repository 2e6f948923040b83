// Merges, inverts and trims ranges of lines.

/** Lines `start` to `end`, counted from 1, both included. */
export interface LineRange {
  start: number;
  end: number;
}

/** Sorts ranges and joins those that overlap or lie at most `slack` lines apart. */
export function mergeRanges(ranges: readonly LineRange[], slack = 0): LineRange[] {
  const merged: LineRange[] = [];
  for (const { start, end } of ranges.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && start <= last.end + 1 + slack) last.end = Math.max(last.end, end);
    else merged.push({ start, end });
  }
  return merged;
}

/** The parts of lines 1 to `lineCount` that no range covers. */
export function gapsBetween(ranges: readonly LineRange[], lineCount: number): LineRange[] {
  const gaps: LineRange[] = [];
  let next = 1;
  for (const { start, end } of mergeRanges(ranges)) {
    if (start > lineCount) break;
    if (start > next) gaps.push({ start: next, end: start - 1 });
    next = end + 1;
  }
  if (next <= lineCount) gaps.push({ start: next, end: lineCount });
  return gaps;
}

/** Drops the blank lines at either end of a range; nothing is left of one that is all blank. */
export function trimBlank({ start, end }: LineRange, lines: readonly string[]): LineRange | undefined {
  let first = start;
  let last = end;
  while (first <= last && !lines[first - 1]?.trim()) first++;
  while (last > first && !lines[last - 1]?.trim()) last--;
  return first <= last ? { start: first, end: last } : undefined;
}
