import { type Entry, isEntry, RARE_COUNT, type Scan, SHORT_FOLD_LINES } from './scan.ts';

/** About what a fold's own row costs. */
const FOLD_ROW_LENGTH = 24;
/** Where more lines than this stand out, standing out means little. */
const MAX_ODD_LINES = 40;

/** The lines that a view shows when it has all the room it needs. */
export function chooseLines({ items }: Scan): Set<Entry> {
  const entries = items.filter(isEntry);
  for (const entry of entries) {
    const { kind, seen, line } = entry;
    if (kind === 'message' && seen && seen.count > RARE_COUNT && seen.firstLine < line) entry.reason = 'repeat';
  }
  const shown = new Set(entries.filter(({ reason, isPinned }) => isPinned || !reason));

  const isNoiseAt = (index: number): boolean => {
    const item = items[index];
    return !item || !isEntry(item) || item.reason !== undefined;
  };
  const odd = items.flatMap((item, index) =>
    isEntry(item) && item.isForced && item.kind === 'message' && !item.reason && !item.isPinned
      ? { item, isAlone: isNoiseAt(index - 1) && isNoiseAt(index + 1) }
      : [],
  );
  if (odd.length > MAX_ODD_LINES) for (const { item, isAlone } of odd) if (!isAlone) shown.delete(item);

  let run: Entry[] | undefined = [];
  for (const item of items) {
    if (!isEntry(item)) run = undefined;
    else if (!shown.has(item)) run?.push(item);
    else {
      if (run && isBetterShown(run)) for (const entry of run) shown.add(entry);
      run = [];
    }
  }
  return shown;
}

/** A fold saves nothing on a few characters, and a line or two amid other text may belong to that text. */
function isBetterShown(run: readonly Entry[]): boolean {
  if (run.length > SHORT_FOLD_LINES) return false;
  const length = run.reduce((sum, { text }) => sum + text.length, 0);
  return length <= FOLD_ROW_LENGTH || run.every(({ kind, isForced }) => kind === 'message' && !isForced);
}
