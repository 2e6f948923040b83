import type { Row } from '../draft.ts';
import { type Entry, isOdd } from './entries.ts';
import { foldAround, rowsOf } from './rows.ts';
import { EDGE_LINES, isEntry, type Scan } from './scan.ts';
import { shapeOf } from './wording.ts';

const LONG_END_LINES = 12;
const LAST_TOTALS = 8;
/** The first few errors are worth more with their assertions than further names would be. */
const ERRORS_IN_FULL = 2;
const FIRST_DETAILS = 8;
const MIN_LINE_LENGTH = 160;
const FEW_ERRORS = 8;
const MIN_LOG_SHARE = 0.02;
const MIN_NOISE_SHARE = 0.3;
const REPORTED_ERROR =
  /\b(?:ERROR|FATAL|FAIL\w{0,3})\b|(?:[Ee]rror|Exception|[Ff]atal|[Ff]ailed|panic): |^(?:Segmentation|Killed)/;

/** The lines in the order in which they deserve room. */
function byWorth(entries: readonly Entry[]): Entry[] {
  const errorShapes = new Set<string>();
  const opening: Entry[] = [];
  const distinct: Entry[] = [];
  const details: { entry: Entry; distance: number }[] = [];
  const titles = new Map<Entry, Entry>();
  let title: Entry | undefined;
  let distance = 0;
  for (const entry of entries) {
    if (!entry.hasTitle) title = entry;
    else if (title) titles.set(entry, title);
    if (entry.kind === 'error') {
      distance = 0;
      const before = errorShapes.size;
      if (errorShapes.add(shapeOf(entry.text.slice(0, MIN_LINE_LENGTH))).size > before) distinct.push(entry);
      if (errorShapes.size <= ERRORS_IN_FULL && errorShapes.size > before) opening.push(entry);
    } else if (entry.kind === 'detail') {
      details.push({ entry, distance: ++distance });
      if (errorShapes.size <= ERRORS_IN_FULL && details.length <= FIRST_DETAILS) opening.push(entry);
    }
  }
  const ofKind = (kind: Entry['kind']): Entry[] => entries.filter((entry) => entry.kind === kind);
  const odd = entries.filter((entry) => isOdd(entry));
  const ranked = [
    ...entries.slice(-1),
    ...distinct.slice(0, 1),
    ...entries.filter(({ text }) => text.startsWith('... [')),
    ...entries.slice(-EDGE_LINES).reverse(),
    ...ofKind('total').slice(-LAST_TOTALS).reverse(),
    ...opening,
    ...distinct.filter(({ isFailure }) => isFailure),
    ...distinct,
    ...odd.slice(0, FEW_ERRORS),
    ...ofKind('error'),
    ...details.sort((a, b) => a.distance - b.distance).map(({ entry }) => entry),
    ...entries.slice(-LONG_END_LINES).reverse(),
    ...entries.slice(0, EDGE_LINES),
    ...odd,
    ...entries.filter(({ seen }) => seen?.count === 1),
    ...entries,
  ];
  return [...new Set(ranked.flatMap((entry) => [titles.get(entry) ?? entry, entry]))];
}

/** Whether nothing but its size made a log of this: a manual, say, or a table. */
export const isPlainText = ({ knownCount, noiseCount, lineCount, items }: Scan): boolean =>
  knownCount < lineCount * MIN_LOG_SHARE &&
  noiseCount < lineCount * MIN_NOISE_SHARE &&
  !items.some((item) => isEntry(item) && item.isFailure);

/** Such text is read from its start, and where many lines speak of errors, most are prose. */
function startFirst(entries: readonly Entry[]): Entry[] {
  const errors = entries.filter(({ kind }) => kind === 'error');
  const reported = errors.length > FEW_ERRORS ? errors.filter(({ text }) => REPORTED_ERROR.test(text)) : errors;
  return [...new Set([...entries.slice(-EDGE_LINES), ...reported.slice(0, FEW_ERRORS), ...entries])];
}

/** The rows that show the most of `shown` in `budgetBytes`; nothing if not even one fold fits. */
export function fitRows(
  scan: Scan,
  shown: ReadonlySet<Entry>,
  budgetBytes: number,
  bytesOf: (rows: Row[]) => number,
): Row[] | undefined {
  const ranked = (isPlainText(scan) ? startFirst : byWorth)([...shown].sort((a, b) => a.line - b.line));
  const maxLength = Math.max(MIN_LINE_LENGTH, Math.floor(budgetBytes / 16));
  let best: Row[] | undefined;
  for (let low = 0, high = Math.min(ranked.length, budgetBytes); low <= high; ) {
    const count = (low + high) >> 1;
    const rows = rowsOf(foldAround(scan, new Set(ranked.slice(0, count))), () => maxLength);
    if (bytesOf(rows) > budgetBytes) high = count - 1;
    else [best, low] = [rows, count + 1];
  }
  return best;
}
