import { foldFurtherWarnings, foldReportedMentions } from './beside-failures.ts';
import { type Entry, isData, isOdd, RARE_COUNT } from './entries.ts';
import { foldRepeatedReports } from './repeated-reports.ts';
import { isEntry, type Scan, SHORT_FOLD_LINES } from './scan.ts';

/** About what a fold's own row costs. */
const FOLD_ROW_LENGTH = 14;
const LINE_NUMBER_LENGTH = 4;
/** Where more lines than this stand out, standing out means little. */
const MAX_ODD_LINES = 40;

/** In a log whose lines mostly differ, only those that stand alone amid noise are odd. */
function crowdedLines(items: Scan['items']): Entry[] {
  const isNoiseAt = (index: number): boolean => {
    const item = items[index];
    return !item || !isEntry(item) || item.reason !== undefined;
  };
  const crowded = items.filter(
    (item, index): item is Entry =>
      isEntry(item) &&
      item.isForced &&
      item.kind === 'message' &&
      !item.reason &&
      !item.isPinned &&
      !(isNoiseAt(index - 1) && isNoiseAt(index + 1)),
  );
  return crowded.length > MAX_ODD_LINES ? crowded : [];
}

/** A fold saves nothing on a few characters, and a line or two amid other text may belong to that text. */
function isBetterShown(run: readonly Entry[]): boolean {
  if (run.length > SHORT_FOLD_LINES) return false;
  const length = run.reduce((sum, { text }) => sum + LINE_NUMBER_LENGTH + text.length, 0);
  return length <= FOLD_ROW_LENGTH || run.every(({ kind, isForced }) => kind === 'message' && !isForced);
}

/** The lines that a view shows if it has the room. A budget does its own thinning of lines that all differ. */
export function chooseLines({ items }: Scan, hasBudget: boolean): Set<Entry> {
  const entries = items.filter(isEntry);
  for (const entry of entries) {
    const { kind, seen, line } = entry;
    if (kind !== 'message' || !seen || seen.count <= RARE_COUNT || seen.firstLine === line) continue;
    entry.isPinned ||= isOdd(entry);
    entry.reason = isOdd(entry) || isData(entry) ? undefined : 'repeat';
  }
  foldRepeatedReports(entries);
  foldReportedMentions(entries);
  if (entries.some(({ isFailure }) => isFailure)) foldFurtherWarnings(entries);
  const shown = new Set(entries.filter(({ reason, isPinned }) => isPinned || !reason));
  if (!hasBudget) for (const entry of crowdedLines(items)) shown.delete(entry);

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
