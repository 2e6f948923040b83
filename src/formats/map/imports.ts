import type { LineRange } from '../../base/ranges.ts';
import { counted } from '../../base/text.ts';
import type { Entry } from './entry.ts';

function runEntry(run: readonly LineRange[], lines: readonly string[]): Entry {
  const [start, end] = [run[0]?.start ?? 0, run.at(-1)?.end ?? 0];
  const label = counted(run.length, 'import');
  // Go's brackets are part of its imports.
  const margin = lines[start - 2]?.trim() === 'import (' && lines[end]?.trim() === ')' ? 1 : 0;
  return { kind: 'imports', name: label, signature: label, start: start - margin, end: end + margin, children: [] };
}

/** The entries, with a counted one added for each run of imports between them. */
export function withImports(
  entries: readonly Entry[],
  imports: readonly LineRange[],
  lines: readonly string[],
): Entry[] {
  let next = 0;
  const takeBefore = (line: number): LineRange[] => {
    const first = next;
    while ((imports[next]?.start ?? line) < line) next++;
    return imports.slice(first, next);
  };
  const runBefore = (line: number): Entry[] => {
    const run = takeBefore(line);
    return run.length > 0 ? [runEntry(run, lines)] : [];
  };
  const merged = entries.flatMap((entry) => {
    const before = runBefore(entry.start);
    const inside = takeBefore(entry.end + 1);
    return [...before, inside.length > 0 ? { ...entry, children: withImports(entry.children, inside, lines) } : entry];
  });
  return [...merged, ...runBefore(lines.length + 1)];
}
