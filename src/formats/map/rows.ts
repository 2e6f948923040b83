import { gapsBetween, type LineRange, trimBlank } from '../../base/ranges.ts';
import { counted, grouped } from '../../base/text.ts';
import type { Row } from '../draft.ts';
import { type Detail, sampleDetail } from './detail.ts';
import { type Entry, hasMethods, lineCount, shortened } from './entry.ts';
import { runsOf } from './runs.ts';

/** What a map leaves out besides bodies. */
export type Omission = 'inner levels' | 'signatures' | 'long runs';

export interface Layout {
  lines: readonly string[];
  detail: Detail;
  /** Lines to show as they are: sorted, none overlapping. */
  open: readonly LineRange[];
  /** Filled in as rows are made. */
  omissions: Set<Omission>;
  /** Also filled in: the rows that give a function's name alone. */
  unsigned: Map<Row, Entry>;
}

/** An entry that is this share of the file never disappears into a run. */
const MAX_SHARING_SHARE = 0.25;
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
  const isShown =
    (!isInner && (holdsTopLevel(entry) || (layout.detail.namesMethods === true && hasMethods(entry)))) ||
    lineCount(entry) * weight >= layout.detail.parentLines;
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

function entryRows(entry: Entry, depth: number, isInner: boolean, layout: Layout): Row[] {
  if (layout.open.some(({ start, end }) => start <= entry.start && entry.end <= end)) return [];
  const row = fold(entry, labelOf(entry, layout), depth, layout);
  // The grammar of C takes a prototype for a value.
  const isCallable = entry.kind === 'function' || entry.signature.includes(`${entry.name}(`);
  if (isCallable && row.kind === 'fold' && row.label === entry.name) layout.unsigned.set(row, entry);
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
  const isRecords = entries.length > MAX_ITEMS && entries.every(({ kind }) => kind === 'item');
  const detail = isRecords ? { ...layout.detail, maxRows: RECORD_RUNS } : layout.detail;
  // The first of many records shows the keys that the rest are likely to have.
  const sample = isRecords && Number.isFinite(detail.parentLines) ? entries[0] : undefined;
  const standsAlone = (entry: Entry): boolean =>
    entry === sample ||
    entry.kind === 'imports' ||
    lineCount(entry) >= MAX_SHARING_SHARE * layout.lines.length ||
    holdsTopLevel(entry) ||
    isOpened(entry, layout);
  return runsOf(entries, detail, depth === 0, standsAlone).flatMap((run) => {
    const [first, second] = run.entries;
    if (second)
      return fold(
        run,
        run.isCapped ? endsOf(run.entries, layout) : namesOf(run.entries, isInner, layout),
        depth,
        layout,
      );
    return entryRows(
      first,
      depth,
      isInner,
      first === sample ? { ...layout, detail: sampleDetail(lineCount(first)) } : layout,
    );
  });
}
