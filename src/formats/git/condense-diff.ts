import type { LineRange } from '../../base/ranges.ts';
import { counted, grouped } from '../../base/text.ts';
import type { Draft, Row } from '../draft.ts';
import { plain } from '../render.ts';
import { MAX_LINES, weave } from '../sections.ts';
import { machineWritten } from './machine-written.ts';

const HUNK_START = /^@@ -\d+(?:,(\d+))? \+\d+(?:,(\d+))? @@/;
/** A shorter change, such as one version in a lockfile, is cheaper to show than to fetch. */
const MIN_FOLD_LENGTH = 600;

/** One file's hunks. */
interface Change extends LineRange {
  path: string;
  added: number;
  removed: number;
}

/** Whether the lines hold a unified or combined diff, alone or among other output. */
export function isDiff(lines: readonly string[]): boolean {
  const at = (index: number): string => plain(lines[index] ?? '').replace(/^[| ]+/, '');
  const isHunkStart = (index: number): boolean => /^@@+ -\d/.test(at(index)) && at(index - 1).startsWith('+++ ');
  return lines.some((line, index) =>
    line.includes('diff --git ') ? at(index).startsWith('diff --git ') : line.includes('@@ -') && isHunkStart(index),
  );
}

/** The path in a `---` or `+++` line, without the time that `diff -u` adds or git's quotes. */
const pathIn = (line: string): string => (line.slice(4, 1024).split('\t')[0] ?? '').replace(/^"|"$/g, '');

/** Follows the hunks' own counts, since a changed line can look like any header. */
function readHunks(lines: readonly string[], path: string, start: number): Change {
  const change = { path, start, end: start - 1, added: 0, removed: 0 };
  let [oldLeft, newLeft] = [0, 0];
  for (; change.end < lines.length; change.end++) {
    const text = lines[change.end] ?? '';
    // Editors and mail strip the space from an empty line of context.
    const sign = text[0] ?? ' ';
    if (sign === '\\') continue;
    if (oldLeft === 0 && newLeft === 0) {
      const hunk = HUNK_START.exec(text);
      if (!hunk) break;
      [oldLeft, newLeft] = [Number(hunk[1] ?? 1), Number(hunk[2] ?? 1)];
    } else if (sign === '+' && newLeft > 0) [newLeft, change.added] = [newLeft - 1, change.added + 1];
    else if (sign === '-' && oldLeft > 0) [oldLeft, change.removed] = [oldLeft - 1, change.removed + 1];
    else if (sign === ' ' && oldLeft > 0 && newLeft > 0) [oldLeft, newLeft] = [oldLeft - 1, newLeft - 1];
    else break;
  }
  return change;
}

function* changesIn(lines: readonly string[]): Generator<Change> {
  for (let index = 0; index < lines.length; index++) {
    const [before = '', after = ''] = [lines[index], lines[index + 1]];
    if (!before.startsWith('--- ') || !after.startsWith('+++ ')) continue;
    const change = readHunks(lines, pathIn(pathIn(after) === '/dev/null' ? before : after), index + 3);
    index = change.end - 1;
    yield change;
  }
}

/** Folds the hunks of lockfiles and of generated and minified files. Every other line stays. */
export function condenseDiff(rawLines: readonly string[]): Draft | undefined {
  if (rawLines.length > MAX_LINES) return undefined;
  const lines = rawLines.map(plain);
  const folded = [...changesIn(lines)].flatMap(({ path, start, end, added, removed }) => {
    const body = lines.slice(start - 1, end);
    const kind = body.join('\n').length >= MIN_FOLD_LENGTH && machineWritten(path, body);
    if (!kind) return [];
    const rows: Row[] = [{ kind: 'fold', start, end, label: `${kind}, +${grouped(added)} -${grouped(removed)}` }];
    return [{ start, end, rows }];
  });
  if (folded.length === 0) return undefined;
  const summary = `${counted(folded.length, 'change')} to lockfiles, generated or minified files folded, the rest whole`;
  return { format: 'diff', summary, rows: weave(folded, lines) };
}
