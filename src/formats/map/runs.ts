import type { LineRange } from '../../base/ranges.ts';
import { CAPPED_ROW_LINES, type Detail } from './detail.ts';
import { type Entry, lineCount } from './entry.ts';

/** Neighbours that get one row. */
export interface Run extends LineRange {
  entries: [Entry, ...Entry[]];
  /** Its list is too long to name everything in it. */
  isCapped: boolean;
}

/** A row that names its entries stays a short Read. */
const MAX_NAMED_RUN_LINES = 60;

const isTest = ({ kind }: Entry): boolean => kind === 'test';

/** Macros and keys come by the hundred. Any other top-level entry keeps its own range until the map is past its cap. */
const keepsOwnRange = ({ kind, signature }: Entry, { ownRowLines }: Detail): boolean =>
  ownRowLines < CAPPED_ROW_LINES && kind !== 'section' && !signature.startsWith('#');

/** Splits a list into runs. An entry that `standsAlone` is a run of one. */
export function runsOf(
  entries: readonly Entry[],
  detail: Detail,
  isTopLevel: boolean,
  standsAlone: (entry: Entry) => boolean,
): Run[] {
  // Tests are counted apart, so that hundreds of them cost the few declarations among them no name.
  const testCount = entries.filter(isTest).length;
  const runs: Run[] = [];
  let growing: Run | undefined;
  for (const entry of entries) {
    const cappedLength = Math.ceil((isTest(entry) ? testCount : entries.length - testCount) / detail.maxRows);
    const isCapped = cappedLength > 1;
    const isShort = lineCount(entry) < detail.ownRowLines && !(isTopLevel && keepsOwnRange(entry, detail));
    const canShare = (isCapped || isShort) && !standsAlone(entry);
    const hasRoom = (run: Run): boolean =>
      isCapped ? run.entries.length < cappedLength : entry.end - run.start < MAX_NAMED_RUN_LINES;
    if (growing && canShare && isTest(growing.entries[0]) === isTest(entry) && hasRoom(growing)) {
      growing.entries.push(entry);
      growing.end = entry.end;
    } else {
      const run: Run = { start: entry.start, end: entry.end, entries: [entry], isCapped };
      runs.push(run);
      growing = canShare ? run : undefined;
    }
  }
  return runs;
}
