// Folds routine lines: those of one kind, which differ only in times, counters and ids. It reads no words, so it
// works alike in every language.
import { groupBy, sum } from '../../base/sums.ts';
import { HEAD_LENGTH, type LogLine, RARE_COUNT } from './read.ts';
import { isLogged, isSentence } from './wording.ts';

const TIME = /(?:\d{4}[-/]\d\d[-/]\d\d[T ]|\d\d\/\w{3}\/\d{4}:)?\d\d:\d\d:\d\d(?:[.,]\d+)?|(?<=^#\d+ )\d+\.\d+/g;
/** A hexadecimal id, an id that mixes letters and digits, or a number with any dots. Signs and units stay outside. */
const VALUE =
  /\b[\da-f]{8}(?:-[\da-f]{4,12}){4}\b|(?<![a-z\d])(?=\d*[a-f])(?=[a-f]*\d)[\da-f]{6,}\b|(?<![a-z\d])(?:[a-z]*\d+(?=[a-z])){3}[a-z\d]{4,}|\d+(?:\.\d+)*/gi;
const SLOT = '\0';
const DURATION_BEFORE = /(?:duration|latency|elapsed|took|time|_ms)\W{0,3}$/i;
const DURATION_AFTER = /^ ?(?:[mµun]?s|secs?|seconds)\b/;
/** A column with no more values than this sorts its lines into kinds. */
const MAX_CATEGORIES = 8;
/** Kinds fold largest first, until what is left is this small: a smaller kind is the likelier to be the answer. */
const ENOUGH_SHARE = 0.2;
const ENOUGH_LENGTH = 4000;

interface LineShape {
  line: LogLine;
  shape: string;
  values: string[];
  /** The values that make it a kind of its own within its shape. */
  category: string;
  isOdd: boolean;
}

function lineShapeOf(line: LogLine): LineShape {
  const values: string[] = [];
  const shape = line.text
    .replace(TIME, '\x01')
    .replace(VALUE, (value) => (values.push(value) ? SLOT : ''))
    .replace(/ {2,}/g, ' ');
  return { line, shape, values, category: '', isOdd: false };
}

/** The indexes at which numbers leave their steady step, if they have one. */
function counterBreaks(numbers: readonly number[]): number[] | undefined {
  const steps = numbers.slice(1).map((number, index) => number - (numbers[index] ?? 0));
  const usual = steps.toSorted((a, b) => a - b)[steps.length >> 1] ?? 0;
  const breaks = steps.flatMap((step, index) => (step === usual ? [] : index + 1));
  return (usual === 1 || (usual > 0 && usual % 10 === 0)) && breaks.length <= RARE_COUNT ? breaks : undefined;
}

function outliers(numbers: readonly number[], isDuration: boolean): number[] {
  const sorted = numbers.toSorted((a, b) => a - b);
  const [low = 0, high = 0] = [0.1, 0.9].map((share) => sorted[Math.floor(share * (sorted.length - 1))]);
  const margin = 2 * (high - low);
  const isFar = (number: number): boolean =>
    isDuration
      ? number > 3 * high + 10
      : number > high + margin || number < low - margin || (margin < 4 * low && number * 10 < low);
  return numbers.flatMap((number, index) => (isFar(number) ? index : []));
}

/** Marks what one column says of its lines. False if it holds data, so that none of them may fold. */
function judgeColumn(
  samples: readonly LineShape[],
  column: number,
  isDuration: boolean,
  isFromLogger: boolean,
): boolean {
  const values = samples.map((sample) => sample.values[column] ?? '');
  const byValue = groupBy(samples, (sample) => sample.values[column]);
  const counts = values.map((value) => byValue.get(value)?.length ?? 0);
  const typicalCount = counts.toSorted((a, b) => a - b)[counts.length >> 1] ?? 0;
  const isCategory = isFromLogger
    ? typicalCount * 2 >= values.length || (byValue.size <= MAX_CATEGORIES && typicalCount > 2)
    : typicalCount >= values.length * 0.9;
  if (isCategory && !isDuration) {
    for (const sample of samples) sample.category += ` ${sample.values[column]}`;
    return true;
  }
  const numbers = values.map(Number);
  const breaks = isDuration ? undefined : counterBreaks(numbers);
  const odd = [
    ...(breaks?.flatMap((index) => [index - 1, index]) ?? outliers(numbers, isDuration)),
    ...counts.flatMap((count, index) => (!isDuration && count <= RARE_COUNT && count * 4 <= typicalCount ? index : [])),
  ];
  for (const index of odd) (samples[index] as LineShape).isOdd = true;
  // Amounts and versions have a fraction. A time since 1970 may too.
  const isId = (value: string): boolean => /^(?:\w[\w-]*|\d+(?:\.\d+){3}|\d{10}\.\d+)$/.test(value);
  // A warning's values say what it is about, and a duration outside a log may be the result that was wanted.
  const mayHoldIds = isFromLogger && samples[0]?.line.role !== 'warning';
  return (isDuration && isFromLogger) || breaks !== undefined || (mayHoldIds && values.every(isId));
}

/** The kinds among lines of one shape, without their odd lines. */
function kindsOf(samples: readonly LineShape[], isFromLogger: boolean): LogLine[][] {
  const [first] = samples;
  if (!first || samples.length <= RARE_COUNT) return [];
  const isExact = samples.every(({ line }) => line.text === first.line.text);
  if (!isFromLogger && !isExact && !isSentence(first.line.head)) return [];
  const words = first.shape.split(SLOT);
  const isRoutine = first.values.every((_, column) => {
    const isDuration = DURATION_BEFORE.test(words[column] ?? '') || DURATION_AFTER.test(words[column + 1] ?? '');
    return judgeColumn(samples, column, isDuration, isFromLogger);
  });
  const usual = isRoutine ? samples.filter(({ isOdd }) => !isOdd) : [];
  return [...groupBy(usual, ({ category }) => category).values()]
    .filter((kind) => kind.length > RARE_COUNT)
    .map((kind) => kind.map(({ line }) => line));
}

/**
 * A logger's lines are of a kind wherever they stand. Others may be rows or a failure's values, so they are routine
 * only in an unbroken run in which nothing varies but a counter. `isNoisy` takes all for a logger's.
 */
export function foldRoutine(lines: readonly LogLine[], isNoisy: boolean): void {
  const logged: LineShape[] = [];
  const runs: LineShape[][] = [];
  let previous: LineShape | undefined;
  const open = lines.filter(({ fold }) => !fold);
  for (const line of open) {
    const mayFold = (line.role === 'other' || line.role === 'warning') && line.text.length <= 2 * HEAD_LENGTH;
    const sample = mayFold ? lineShapeOf(line) : undefined;
    if (sample && (isNoisy || isLogged(line.head))) logged.push(sample);
    else if (sample && sample.shape === previous?.shape) runs.at(-1)?.push(sample);
    else if (sample) runs.push([sample]);
    previous = sample;
  }
  const lengthOf = (some: readonly LogLine[]): number => sum(some, ({ text }) => text.length + 6);
  const kinds = [
    ...[...groupBy(logged, ({ shape }) => shape).values()].flatMap((samples) => kindsOf(samples, true)),
    ...runs.flatMap((samples) => kindsOf(samples, false)),
  ].map((kind) => ({ kind, length: lengthOf(kind) }));
  let left = lengthOf(open);
  const enough = Math.min(ENOUGH_LENGTH, lengthOf(lines) * ENOUGH_SHARE);
  const largest = kinds.sort((a, b) => b.length - a.length)[0]?.length ?? 0;
  for (const { kind, length } of kinds) {
    if (left <= enough && length < largest / 2) break;
    left -= length;
    for (const line of kind.slice(1, -1)) Object.assign(line, { fold: 'routine', like: kind[0]?.number });
  }
}
