import type { Row } from '../draft.ts';
import { type Entry, missingReason } from './entries.ts';
import { emptyFold, extendFold, type Fold, foldRow, joinFolds } from './fold.ts';
import { isEntry, type Scan } from './scan.ts';
import { errorIndex } from './wording.ts';

/** A line's row, cut to `maxLength` code units around its error if it has one, and else from its start. */
function lineRow({ line, text, from, to }: Entry, maxLength: number): Row {
  if (to - from <= maxLength)
    return to - from === text.length ? { kind: 'open', line } : { kind: 'excerpt', line, from, to };
  const error = errorIndex(text.slice(from, to));
  const start = error > maxLength * 0.75 ? from + error - Math.floor(maxLength / 4) : from;
  return { kind: 'excerpt', line, from: start, to: Math.min(to, start + maxLength) };
}

/** Rows that show the `shown` lines and fold all the others. */
export function rowsOf({ items }: Scan, shown: ReadonlySet<Entry>, maxLength: (entry: Entry) => number): Row[] {
  const rows: Row[] = [];
  let fold: Fold | undefined;
  for (const item of items) {
    if (!isEntry(item)) {
      fold ??= emptyFold(item.start);
      joinFolds(fold, item);
    } else if (shown.has(item)) {
      if (fold) rows.push(foldRow(fold));
      fold = undefined;
      rows.push(lineRow(item, maxLength(item)));
    } else {
      fold ??= emptyFold(item.line);
      extendFold(fold, item.line, missingReason(item), item.seen?.firstLine);
    }
  }
  return fold ? [...rows, foldRow(fold)] : rows;
}
