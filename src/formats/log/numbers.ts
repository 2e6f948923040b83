import { isLogged, VARIABLE } from './wording.ts';

/** A column says nothing of what is usual in it until it has this many numbers. */
const MIN_COUNT = 20;
const MAX_VALUES = 16;
const MAX_KINDS = 6;
/** A value is rare within this share of a column that one value fills, and within the smaller where a few do. */
const RARE_SHARE = 0.1;
const RARE_KIND_SHARE = 0.02;
const CONSTANT_SHARE = 0.8;
/** A number is far out if all but this share of its column is at least so many doublings away. */
const FAR_SHARE = 0.05;
const FAR_DOUBLINGS = 5;
const MAX_DOUBLINGS = 48;
/** These bound the memory, for one shape and for a whole log. */
const MAX_COLUMNS = 24;
const MAX_COLUMNS_IN_ALL = 10_000;

const NUMBER = /^(-?\d+(?:\.\d+)?)([a-zA-Z%]{0,3})\.?$/;
const MILLISECONDS: Record<string, number> = { ns: 1e-6, us: 1e-3, s: 1000, sec: 1000, min: 60_000 };
const UNIT_AFTER = /^ ?(?:[nuµm]?s|(?:milli)?sec(?:ond)?s?|min(?:ute)?s?|[kKMG]i?B|bytes)\b/;
const MEASURE_BEFORE = /(?:took|time|duration|elapsed|latency|ms)"?[ :=]{1,2}$/i;
/** Seconds or milliseconds since 1970. */
const EPOCH = /^[12]\d{9}(?:\d{3}|\.\d+)?$/;
const CLOCK_BEFORE = /(?:\d:|\b(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec) {1,2})$/;

/** The numbers at one place in the lines of one shape. */
interface Column {
  /** A measure is a duration, a size or a percentage, and is expected to wander. */
  role: 'clock' | 'measure' | 'plain';
  count: number;
  /** The first few distinct values, and the count of the commonest. */
  values: Map<number, { count: number; firstLine: number }>;
  topCount: number;
  /** Counts by the number of binary digits. */
  sizes: number[];
  last: number;
  lastStep: number;
  /** How many values followed the one before as a counter's would. */
  countingSteps: number;
}

/** What the numbers of one shape have been so far. */
export interface Profile {
  columns: Column[];
  lineCount: number;
  /** Its lines have a time or a level, so their numbers tell of events and answer no question. */
  isLogged: boolean;
}

/** A line's masked tokens as numbers. A path, an id or the like is `NaN`. */
export const numbersIn = (text: string): number[] =>
  (text.match(VARIABLE) ?? []).slice(0, MAX_COLUMNS).map((token) => {
    const [, digits, unit] = NUMBER.exec(token) ?? [];
    return Number(digits) * ((unit && MILLISECONDS[unit]) || 1);
  });

function columnAt({ 0: token, index, input }: RegExpExecArray): Column {
  const before = input.slice(Math.max(0, index - 12), index);
  const after = input.slice(index + token.length);
  const isMeasure = NUMBER.exec(token)?.[2] || UNIT_AFTER.test(after) || MEASURE_BEFORE.test(before);
  const isClock = CLOCK_BEFORE.test(before) || /^:\d/.test(after) || EPOCH.test(token);
  const role = isClock ? 'clock' : isMeasure ? 'measure' : 'plain';
  return { role, count: 0, values: new Map(), topCount: 0, sizes: [], last: 0, lastStep: 0, countingSteps: 0 };
}

/** Makes a function that starts the profile of a line's shape, while there is memory for one. */
export function createProfiler(): (text: string) => Profile | undefined {
  let columnCount = 0;
  return (text) => {
    if (columnCount >= MAX_COLUMNS_IN_ALL) return undefined;
    const columns = [...text.matchAll(VARIABLE)].slice(0, MAX_COLUMNS).map(columnAt);
    columnCount += columns.length;
    return { columns, lineCount: 0, isLogged: isLogged(text) || /\d:\d\d:\d/.test(text) };
  };
}

const sizeOf = (value: number): number => Math.min(MAX_DOUBLINGS, Math.floor(Math.log2(1 + Math.abs(value))));

export function addNumbers(profile: Profile, numbers: readonly number[], line: number): void {
  profile.lineCount++;
  profile.columns.forEach((column, index) => {
    const value = numbers[index] ?? Number.NaN;
    if (Number.isNaN(value) || column.role === 'clock') return;
    column.count++;
    const size = sizeOf(value);
    while (column.sizes.length <= size) column.sizes.push(0);
    column.sizes[size] = (column.sizes[size] ?? 0) + 1;
    const seen = column.values.get(value);
    if (seen) column.topCount = Math.max(column.topCount, ++seen.count);
    else if (column.values.size < MAX_VALUES) column.values.set(value, { count: 1, firstLine: line });
    const step = value - column.last;
    // Progress is also counted in round batches.
    const isBatch = step === column.lastStep && (step % 10 === 0 || step % 16 === 0);
    if (Math.abs(step) <= 1 || isBatch) column.countingSteps += Number(Number.isInteger(step));
    column.last = value;
    column.lastStep = step;
  });
}

/** Some hexadecimal ids happen to read as numbers. */
const isNumeric = ({ count }: Column, { lineCount }: Profile): boolean => count > lineCount / 2;

function isFar({ sizes, count, role }: Column, value: number, share: number): boolean {
  const size = sizeOf(value);
  if ((sizes[size] ?? 0) > count * share) return false;
  const within = (from: number, to?: number): number =>
    sizes.slice(Math.max(0, from), to).reduce((sum, some) => sum + some, 0);
  if (within(size - FAR_DOUBLINGS + 1) <= count * share) return true;
  // A counter starts small too, but leaves no gap above its start.
  return role === 'plain' && within(size + 1, size + FAR_DOUBLINGS) === 0 && within(0, size + 1) <= count * share;
}

function isRare({ role, values, count, topCount }: Column, value: number, line: number, leeway: number): boolean {
  if (role !== 'plain' || !Number.isInteger(value)) return false;
  const seen = values.get(value);
  const share = (seen?.count ?? 1) / count / leeway;
  if (topCount * leeway >= count * CONSTANT_SHARE && (seen?.count ?? 1) < topCount && share <= RARE_SHARE) return true;
  // However common a second status is, one line has to show that it occurs.
  return values.size <= MAX_KINDS && (share <= RARE_KIND_SHARE || (values.size > 1 && seen?.firstLine === line));
}

/**
 * Whether one of a line's numbers is rare or far out in its column. While the log is still being read, `leeway`
 * widens that to the lines that may yet prove so.
 */
export function hasOddNumber(profile: Profile, numbers: readonly number[], line: number, leeway = 1): boolean {
  return profile.columns.some((column, index) => {
    const value = numbers[index] ?? Number.NaN;
    if (Number.isNaN(value) || !isNumeric(column, profile)) return false;
    if (column.count < MIN_COUNT * leeway) return leeway > 1;
    return isRare(column, value, line, leeway) || isFar(column, value, FAR_SHARE * leeway);
  });
}

/** Whether lines that are no logger's hold a column that is not a counter, a time, a measure or a few kinds. */
export const holdsData = (profile: Profile): boolean =>
  !profile.isLogged &&
  profile.columns.some((column) => {
    const { role, count, values, topCount, countingSteps } = column;
    if (role !== 'plain' || count < MIN_COUNT || !isNumeric(column, profile)) return false;
    return values.size === MAX_VALUES && Math.max(topCount, countingSteps) < count / 2;
  });
