import type { Draft, Row } from '../draft.ts';
import { renderedBytes } from '../render.ts';
import { chooseLines } from './choose.ts';
import { findEchoes } from './echoes.ts';
import type { Entry } from './entries.ts';
import { fitRows, isPlainText } from './fit.ts';
import { summaryOf } from './fold.ts';
import { foldAround, rowsOf } from './rows.ts';
import { createScanner, isEntry, type Scan } from './scan.ts';
import { skim } from './skim.ts';

export interface LogOptions {
  /** Treats the lines as a log whatever they look like. */
  isForced?: boolean;
  /** The most that the rows may take when rendered. Without it, no failure is left out. */
  budgetBytes?: number;
}

/** The share of the text that must be noise: less where a known tool printed it. */
const MIN_NOISE_SHARE = 0.5;
const MIN_KNOWN_NOISE_SHARE = 0.2;
const MIN_KNOWN_LINES = 5;
const MAX_MESSAGE_LENGTH = 400;
const MAX_ERROR_LENGTH = 4000;

export function isLog({ items, length, noiseLength, colourLength, knownCount }: Scan): boolean {
  if (knownCount < MIN_KNOWN_LINES) return noiseLength > (length - colourLength) * MIN_NOISE_SHARE;
  const lackingLength = length * MIN_KNOWN_NOISE_SHARE - noiseLength - colourLength;
  if (lackingLength < 0) return true;
  const { folded } = findEchoes(items.filter(isEntry).filter(({ reason }) => !reason));
  return [...folded.keys()].reduce((sum, { text }) => sum + text.length, 0) > lackingLength;
}

function maxLengthOf({ kind, isKnown }: Entry): number {
  if (kind === 'answer' || (isKnown && (kind === 'error' || kind === 'detail'))) return Number.POSITIVE_INFINITY;
  return kind === 'error' || kind === 'detail' ? MAX_ERROR_LENGTH : MAX_MESSAGE_LENGTH;
}

/** How much of each kind of line a scanner has to hold to fill a budget with the best of them. */
export const roomFor = (budgetBytes: number): number => Math.max(1_000_000, budgetBytes * 32);

const draftOf = (rows: Row[], summary = ''): Draft => ({
  format: 'log',
  summary,
  rows,
});

/** The view of a scanned log. `lines` needs to hold only the lines that the scan kept. */
export function draftLog(scan: Scan, lines: readonly string[], budgetBytes?: number): Draft | undefined {
  const shown = chooseLines(scan, budgetBytes !== undefined);
  const { folded, notes } = findEchoes(shown);
  const items = foldAround(scan, shown, folded);
  const rows = rowsOf(items, maxLengthOf, notes);
  const bytesOf = (rows: Row[]): number => renderedBytes({ draft: draftOf(rows), lines });
  if (budgetBytes === undefined || bytesOf(rows) <= budgetBytes)
    return draftOf(rows, summaryOf(items.flatMap((item) => (isEntry(item) ? [] : item))));
  const fitted = fitRows(scan, shown, budgetBytes, bytesOf);
  return fitted && draftOf(fitted, `${isPlainText(scan) ? 'the start, ' : ''}errors and the end, as far as they fit`);
}

/** A view of the output of tests, a build or a service; nothing if the lines are not mostly a log's noise. */
export function condenseLog(
  lines: readonly string[],
  { isForced = false, budgetBytes }: LogOptions = {},
): Draft | undefined {
  const scanner = createScanner(isForced, budgetBytes === undefined ? undefined : roomFor(budgetBytes));
  if (budgetBytes === undefined) for (const line of lines) scanner.push(line);
  else skim(lines, scanner);
  const scan = scanner.finish();
  return isForced || isLog(scan) ? draftLog(scan, lines, budgetBytes) : undefined;
}
