import { type LineRange, mergeRanges } from '../ranges.ts';
import { byteLength } from '../text.ts';
import { type Entry, entriesAround, lineCount } from './entry.ts';
import type { Pointer } from './pointers.ts';

export const F = { maxLines: 120, window: 20, min: 1.5, share: 0.2, exp: 0 };

/** The size of some lines as Read numbers them. */
export function numberedBytes(
  lines: readonly string[],
  { start, end }: LineRange = { start: 1, end: lines.length },
): number {
  return lines.slice(start - 1, end).reduce((sum, text, index) => sum + byteLength(`${start + index}\t${text}\n`), 0);
}

/** The innermost declaration around a line, or a window into one that is huge. */
function bodyAround(line: number, entries: readonly Entry[], lastLine: number): LineRange | undefined {
  const around = entriesAround(entries, line).filter(({ kind }) => kind !== 'namespace');
  const fitting = around.filter((entry) => lineCount(entry) <= F.maxLines);
  // A field or a statement means little without what holds it.
  const body =
    fitting.findLast(({ kind }) => kind === 'function' || kind === 'test' || kind === 'type') ?? fitting.at(-1);
  if (body) return { start: body.start, end: Math.min(body.end, lastLine) };
  const huge = around.at(-1);
  if (!huge) return undefined;
  const start = Math.max(huge.start, line - F.window);
  return { start, end: Math.min(start + 2 * F.window, huge.end, lastLine) };
}

/** The lines to leave open: what the strongest pointers lie in, for as long as `maxBytes` lasts. */
export function focusRanges(
  pointers: readonly Pointer[],
  entries: readonly Entry[],
  lines: readonly string[],
  maxBytes: number,
): LineRange[] {
  const bodies = new Map<string, LineRange & { strength: number }>();
  for (const { line, strength } of pointers) {
    const body = bodyAround(line, entries, lines.length);
    if (!body) continue;
    const key = `${body.start}-${body.end}`;
    bodies.set(key, { ...body, strength: strength + (bodies.get(key)?.strength ?? 0) });
  }
  let open: LineRange[] = [];
  for (const body of [...bodies.values()].sort((a, b) => b.strength - a.strength)) {
    if (body.strength < F.min) break;
    const wider = mergeRanges([...open, body]);
    if (wider.reduce((sum, range) => sum + numberedBytes(lines, range), 0) <= maxBytes) open = wider;
  }
  return open;
}
