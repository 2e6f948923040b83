import { createEntryMaker, type Entry, isData, isOdd, missingReason } from './entries.ts';
import { emptyFold, extendFold, type Fold, type Reason } from './fold.ts';
import { JUDGED_LENGTH } from './judge.ts';
import { copyOf, createTally } from './tally.ts';
import { shapeOf } from './wording.ts';

/** Lines wait this long to be folded, as an error below them or the log's end may yet open them. */
const WAITING_LINES = 24;
export const EDGE_LINES = 3;
/** A fold of this many lines may be better shown, so its lines are held. */
export const SHORT_FOLD_LINES = 2;
/** What holding a line costs besides its text, in code units. */
const ENTRY_LENGTH = 100;
/** How much less odd than a line that is shown one may be and still be held, since what is usual is known only at the end. */
const ODD_LEEWAY = 3;

export interface Scan {
  /** The whole log in order, but for empty lines. */
  items: (Entry | Fold)[];
  /** Code units in all lines, in those that are noise or drawn over, and in colour codes. */
  length: number;
  noiseLength: number;
  colourLength: number;
  /** Lines in all, those that have a reason to go, and those that a tool's rule knew. */
  lineCount: number;
  noiseCount: number;
  knownCount: number;
}

export interface Scanner {
  push(line: string): void;
  /** Folds a line without judging it. */
  skip(reason: Reason): void;
  finish(): Scan;
}

export const isEntry = (item: Entry | Fold): item is Entry => 'line' in item;

/**
 * Reads a log a line at a time, and holds only what a view may show. With `roomLength` it holds no more
 * code units than that of each kind of line, so that memory does not grow with the log.
 */
export function createScanner(isForced: boolean, roomLength?: number): Scanner {
  const entryOf = createEntryMaker(isForced);
  const countErrorShape = createTally();
  const scan: Scan = {
    items: [],
    length: 0,
    noiseLength: 0,
    colourLength: 0,
    lineCount: 0,
    noiseCount: 0,
    knownCount: 0,
  };
  const heldLength: Record<string, number> = {};
  const waiting: Entry[] = [];
  let fold: Fold | undefined;
  let entryCount = 0;
  let noiseRun = 0;

  function takeRoom({ kind, text, line, reason }: Entry, claim?: string): boolean {
    if (roomLength === undefined) return true;
    // A flood of one error must leave room for a different one after it.
    const isNewError = kind === 'error' && countErrorShape(shapeOf(text.slice(0, JUDGED_LENGTH)), line).count === 1;
    const room = claim ?? (isNewError ? 'new error' : reason ? 'noise' : kind);
    const held = heldLength[room] ?? 0;
    heldLength[room] = held + text.length + ENTRY_LENGTH;
    return held < roomLength;
  }

  function foldLine(line: number, reason: Reason, likeLine?: number): void {
    if (!fold) {
      fold = emptyFold(line);
      scan.items.push(fold);
    }
    extendFold(fold, line, reason, likeLine);
  }

  function settle(entry: Entry, isAtEnd: boolean): void {
    const mayBeOdd = isOdd(entry, ODD_LEEWAY);
    const claim = mayBeOdd ? (isOdd(entry) ? 'odd' : 'maybe odd') : undefined;
    if (isData(entry)) entry.reason = undefined;
    const { text, reason } = entry;
    const isNoise = reason || (entry.isForced && entry.kind === 'message');
    scan.noiseLength += isNoise ? text.length + 1 : text.length - (entry.to - entry.from);
    if (reason) scan.noiseCount++;
    noiseRun = reason ? noiseRun + 1 : 0;
    if (isAtEnd || ((entry.isPinned || mayBeOdd || noiseRun <= SHORT_FOLD_LINES) && takeRoom(entry, claim))) {
      if (roomLength !== undefined) entry.text = copyOf(text);
      scan.items.push(entry);
      fold = undefined;
      return;
    }
    foldLine(entry.line, claim === 'odd' ? 'other' : missingReason(entry), entry.seen?.firstLine);
  }

  return {
    push(line) {
      scan.length += line.length + 1;
      const entry = entryOf(line, ++scan.lineCount, waiting);
      if (!entry) return;
      if (++entryCount <= EDGE_LINES && entry.kind === 'message') entry.isPinned = true;
      if (entry.isKnown) scan.knownCount++;
      scan.colourLength += line.length - entry.text.length;
      waiting.push(entry);
      if (waiting.length > WAITING_LINES) settle(waiting.shift() as Entry, false);
    },
    skip(reason) {
      if (waiting.length > 0) for (const entry of waiting.splice(0)) settle(entry, false);
      scan.noiseCount++;
      foldLine(++scan.lineCount, reason);
    },
    finish() {
      const end = waiting.filter(({ kind }) => kind !== 'blank').slice(-EDGE_LINES);
      for (const entry of end) {
        const { kind } = entry;
        entry.isPinned ||=
          entry === end.at(-1) ? kind !== 'frame' && kind !== 'advice' : kind === 'message' || kind === 'pass';
      }
      for (const entry of waiting) settle(entry, true);
      return scan;
    },
  };
}
