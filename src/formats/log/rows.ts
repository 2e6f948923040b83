import type { Row } from '../draft.ts';
import type { Echoes } from './echoes.ts';
import { type Entry, missingReason } from './entries.ts';
import { emptyFold, extendFold, type Fold, foldRow, joinFolds } from './fold.ts';
import { isEntry, type Scan } from './scan.ts';
import { ALARM, errorIndex } from './wording.ts';

/** A title between two rules, and the few characters of each rule that are enough to show it as one. */
const BANNER = /^(?=([=_⎯─━]))(\1{3,200})(\1{3} .{1,300} \1{3})\1{3,200}$/;

/** A line's row, cut to `maxLength` code units around its error if it has one, and else from its start. */
function lineRow({ line, text, from, to }: Entry, maxLength: number): Row {
  const [, , rule, title] = BANNER.exec(text) ?? [];
  if (rule && title && !ALARM.test(text))
    return { kind: 'excerpt', line, from: rule.length, to: rule.length + title.length };
  if (to - from <= maxLength)
    return to - from === text.length ? { kind: 'open', line } : { kind: 'excerpt', line, from, to };
  const error = errorIndex(text.slice(from, to));
  const start = error > maxLength * 0.75 ? from + error - Math.floor(maxLength / 4) : from;
  return { kind: 'excerpt', line, from: start, to: Math.min(to, start + maxLength) };
}

/** The `shown` lines but for the `echoes`, with one fold for all that lies between each two. */
export function foldAround({ items }: Scan, shown: ReadonlySet<Entry>, echoes?: Echoes['folded']): Scan['items'] {
  const folded: Scan['items'] = [];
  let fold: Fold | undefined;
  for (const item of items) {
    if (isEntry(item) && shown.has(item) && !echoes?.has(item)) {
      fold = undefined;
      folded.push(item);
      continue;
    }
    if (!fold) {
      fold = emptyFold(isEntry(item) ? item.line : item.start);
      folded.push(fold);
    }
    if (!isEntry(item)) joinFolds(fold, item);
    else if (!echoes?.has(item)) extendFold(fold, item.line, missingReason(item), item.seen?.firstLine);
    else {
      extendFold(fold, item.line, item.isFailure ? 'repeatedError' : 'echo');
      const passage = echoes.get(item);
      if (passage) fold.passages = (fold.passages ?? new Set()).add(passage);
    }
  }
  return folded;
}

export const rowsOf = (items: Scan['items'], maxLength: (entry: Entry) => number, notes?: Echoes['notes']): Row[] =>
  items.flatMap((item): Row | Row[] => {
    if (!isEntry(item)) return foldRow(item);
    const [row, text] = [lineRow(item, maxLength(item)), notes?.get(item)];
    return text ? [row, { kind: 'note', text }] : row;
  });
