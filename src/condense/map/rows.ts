import type { Row } from '../draft.ts';
import { gapsBetween, type LineRange, trimBlank } from '../ranges.ts';
import { counted, grouped } from '../text.ts';
import { type Detail, sampleDetail } from './detail.ts';
import { type Entry, lineCount, shortened } from './entry.ts';

/** What a map leaves out besides bodies. */
export type Omission = 'inner levels' | 'signatures' | 'long runs';

export interface Layout {
  lines: readonly string[];
  detail: Detail;
  /** Lines to show as they are: sorted, none overlapping. */
  open: readonly LineRange[];
  /** Filled in as rows are made. */
  omissions: Set<Omission>;
}

/** A shared row stays a short Read. */
const MAX_RUN_LINES = 80;
/** A list of more items than this is taken for records of one kind, and folds into a few runs. */
const MAX_ITEMS = 60;
const RECORD_RUNS = 10;
const MAX_FIELDS_LENGTH = 80;
const MAX_NAME_LENGTH = 72;
/** What is inside a function matters less than what is inside a class of the same length. */
const BODY_WEIGHT = 0.5;

const overlaps = (a: LineRange, b: LineRange): boolean => a.start <= b.end && b.start <= a.end;
const isOpened = (entry: Entry, { open }: Layout): boolean => open.some((range) => overlaps(range, entry));

/** A namespace, or a statement such as `if` around definitions. */
const holdsTopLevel = ({ kind, children }: Entry): boolean =>
  kind === 'namespace' ||
  (kind === 'block' && children.some((child) => child.kind === 'function' || child.kind === 'type'));

function showsChildren(entry: Entry, isInner: boolean, layout: Layout): boolean {
  if (entry.children.length === 0 || entry.start === entry.end) return false;
  const weight = entry.kind === 'function' || entry.kind === 'block' ? BODY_WEIGHT : 1;
  const isShown = (!isInner && holdsTopLevel(entry)) || lineCount(entry) * weight >= layout.detail.parentLines;
  if (!isShown) layout.omissions.add('inner levels');
  return isShown;
}

/** The fold for some lines, stopped at the end of the page. */
function fold({ start, end }: LineRange, label: string, depth: number, { lines }: Layout): Row {
  if (end <= lines.length) return { kind: 'fold', start, end, label, depth };
  const rest = Number.isFinite(end) ? `goes on to line ${end}` : 'may go on past this page';
  return { kind: 'fold', start, end: lines.length, label: `${label} (${rest})`, depth };
}

function labelOf(entry: Entry, layout: Layout): string {
  const { name, signature } = entry;
  const isShort = signature.length <= name.length + 'class '.length && entry.kind !== 'test';
  if (isShort || lineCount(entry) >= layout.detail.signatureLines) {
    // A `typedef` ends with its name, and a long return type can push one out of sight.
    const isNamed =
      entry.kind === 'test' || name.split(', ').every((part) => signature.includes(part.replace(/…$/, '')));
    return isNamed ? signature : `${signature.replace(/…$/, '')} … ${name}`;
  }
  layout.omissions.add('signatures');
  return name;
}

const spanOf = (run: readonly Entry[]): LineRange => ({ start: run[0]?.start ?? 0, end: run.at(-1)?.end ?? 0 });

/** Names a run of short neighbours. Overloads share a name, and a long list of fields is cut. */
function namesOf(run: readonly Entry[], isInner: boolean, layout: Layout): string {
  const names = [...new Set(run.map(({ name }) => name))].join(', ');
  layout.omissions.add('signatures');
  const isMinor = run.every(
    ({ kind }) => kind === 'item' || kind === 'block' || (isInner && kind !== 'function' && kind !== 'test'),
  );
  if (!isMinor || names.length <= MAX_FIELDS_LENGTH) return names;
  layout.omissions.add('long runs');
  return `${shortened(names, MAX_FIELDS_LENGTH)} (${grouped(run.length)} in all)`;
}

function endsOf(run: readonly Entry[], layout: Layout): string {
  layout.omissions.add('long runs');
  const [first, last] = [run[0], run.at(-1)].map((entry) => shortened(entry?.name ?? '', MAX_NAME_LENGTH));
  return `${counted(run.length, run[0]?.kind === 'item' ? 'item' : 'name')}: ${first} … ${last}`;
}

/** Splits neighbours into runs, each of which gets one row. */
function runsOf(entries: readonly Entry[], joins: (run: readonly Entry[], next: Entry) => boolean): Entry[][] {
  const runs: Entry[][] = [];
  for (const entry of entries) {
    const run = runs.at(-1);
    if (run && joins(run, entry)) run.push(entry);
    else runs.push([entry]);
  }
  return runs;
}

function entryRows(entry: Entry, depth: number, isInner: boolean, layout: Layout): Row[] {
  if (layout.open.some(({ start, end }) => start <= entry.start && entry.end <= end)) return [];
  const row = fold(entry, labelOf(entry, layout), depth, layout);
  const isPeeked = isOpened(entry, layout);
  const children = isPeeked || showsChildren(entry, isInner, layout) ? entry.children : [];
  const inner = listRows(children, depth + 1, isInner || !holdsTopLevel(entry), layout);
  if (!isPeeked || (children.length > 0 && entry.kind !== 'function')) return [row, ...inner];
  // Marks what a window leaves out of the body.
  const shown = [{ start: 0, end: entry.start - 1 }, ...layout.open, ...children];
  const gaps = gapsBetween(shown, Math.min(entry.end, layout.lines.length)).flatMap(
    (gap) => trimBlank(gap, layout.lines) ?? [],
  );
  return [row, ...inner, ...gaps.map((gap) => fold(gap, '…', depth + 1, layout))];
}

/** The folds for a list of neighbours and all that is shown inside them. */
export function listRows(entries: readonly Entry[], depth: number, isInner: boolean, layout: Layout): Row[] {
  const { ownRowLines, maxRows } = layout.detail;
  const canShare = (entry: Entry | undefined, maxLines: number): boolean =>
    entry !== undefined &&
    lineCount(entry) < maxLines &&
    entry.kind !== 'imports' &&
    !holdsTopLevel(entry) &&
    !isOpened(entry, layout);
  const areShort = (run: readonly Entry[], next: Entry, maxLines: number): boolean =>
    canShare(run.at(-1), maxLines) && canShare(next, maxLines);
  const isRecords = entries.length > MAX_ITEMS && entries.every(({ kind }) => kind === 'item');
  const runLength = Math.ceil(entries.length / (isRecords ? RECORD_RUNS : maxRows));
  const isCapped = runLength > 1;
  // The first of many records shows the keys that the rest are likely to have.
  const sample = isRecords && layout.detail.parentLines !== Number.POSITIVE_INFINITY ? entries[0] : undefined;
  const runs = runsOf(sample ? entries.slice(1) : entries, (run, next) =>
    isCapped
      ? run.length < runLength && areShort(run, next, layout.lines.length / 4)
      : areShort(run, next, ownRowLines) && next.end - spanOf(run).start < MAX_RUN_LINES,
  );
  const rows = runs.flatMap((run) => {
    if (run.length === 1 && run[0]) return entryRows(run[0], depth, isInner, layout);
    return fold(spanOf(run), isCapped ? endsOf(run, layout) : namesOf(run, isInner, layout), depth, layout);
  });
  if (!sample) return rows;
  return [...entryRows(sample, depth, isInner, { ...layout, detail: sampleDetail(lineCount(sample)) }), ...rows];
}
