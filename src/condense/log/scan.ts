import { emptyFold, extendFold, type Fold, type Reason } from './fold.ts';
import { createJudge, type Judgement } from './judge.ts';
import type { Kind } from './rule.ts';
import { ALARM, withoutTime } from './wording.ts';

/** A shape is noise once more lines than this have it. */
export const RARE_COUNT = 3;
/** Lines wait this long to be folded, as an error below them or the log's end may yet open them. */
const WAITING_LINES = 24;
const CONTEXT_LINES = 2;
export const SHORT_FOLD_LINES = 2;
const EDGE_LINES = 3;
/** Past this many, a new shape counts as rare. */
const MAX_SHAPES = 10_000;

export interface Shape {
  firstLine: number;
  count: number;
}

/** A line that a view may show. */
export interface Entry extends Judgement {
  line: number;
  /** Why it can be left out; nothing while it has to be shown. */
  reason: Reason | undefined;
  seen: Shape | undefined;
  /** It is at the log's start or end, or just above an error. */
  isPinned: boolean;
}

export interface Scan {
  /** The whole log in order, but for blank lines. */
  items: (Entry | Fold)[];
  /** Code units in all lines, in those that are noise or drawn over, and in colour codes. */
  length: number;
  noiseLength: number;
  colourLength: number;
  /** Lines that a tool's rule knew. */
  knownCount: number;
}

export interface Scanner {
  push(line: string): void;
  finish(): Scan;
}

export const isEntry = (item: Entry | Fold): item is Entry => 'line' in item;

const NOISE: Partial<Record<Kind, Reason>> = {
  pass: 'pass',
  progress: 'progress',
  heading: 'progress',
  frame: 'frame',
  source: 'source',
};

/** Why a line of this kind is missing when there was no room for it. */
export const unfitReason = ({ kind }: Entry): Reason =>
  NOISE[kind] ?? (kind === 'error' || kind === 'detail' ? kind : 'other');

/** A slice keeps alive the whole text that it was cut from; a copy does not. */
const copyOf = (text: string): string => structuredClone(text);

/**
 * Reads a log a line at a time, and holds only what a view may show: for each kind of line at most
 * `roomLength` code units, so that memory does not grow with the log.
 */
export function createScanner(isForced: boolean, roomLength = Number.POSITIVE_INFINITY): Scanner {
  const judge = createJudge(isForced);
  const scan: Scan = { items: [], length: 0, noiseLength: 0, colourLength: 0, knownCount: 0 };
  const shapes = new Map<string, Shape>();
  const heldLength: Partial<Record<Kind, number>> = {};
  const waiting: Entry[] = [];
  let fold: Fold | undefined;
  let lineCount = 0;
  let entryCount = 0;
  let foldedRun = 0;

  function see(key: string): Shape {
    let shape = shapes.get(key);
    if (!shape) {
      shape = { firstLine: lineCount, count: 0 };
      if (shapes.size < MAX_SHAPES) shapes.set(copyOf(key), shape);
    }
    shape.count++;
    return shape;
  }

  const timesSeen = (text: string): number => (text.length > 400 ? 1 : see(`=${text}`).count);

  function reasonFor(entry: Entry, previous: Entry | undefined): Reason | undefined {
    const { kind, text } = entry;
    if (kind === 'warning' && entry.isTrail) return previous?.reason && 'source';
    if (entry.seen) return entry.seen.count <= RARE_COUNT ? undefined : kind === 'warning' ? kind : 'repeat';
    if (entry.isKnown) return NOISE[kind];
    if (kind === 'error') return timesSeen(withoutTime(text)) > RARE_COUNT ? 'repeatedError' : undefined;
    const isOfRepeat = kind === 'detail' && (previous?.reason === 'repeatedError' || previous?.reason === 'repeat');
    return kind === 'detail' && see(`-${withoutTime(text).slice(0, 400)}`).count > 1 && isOfRepeat
      ? 'repeat'
      : undefined;
  }

  /** Opens what leads up to a line that is shown: its headings, and the last messages before an error. */
  function openLeadIn({ kind, isKnown }: Entry): void {
    for (const before of waiting.slice(-CONTEXT_LINES).reverse()) {
      if (before.kind === 'heading' || (before.kind === 'message' && kind === 'error' && !isKnown))
        before.isPinned = true;
      else break;
      if (before.kind === 'heading') break;
    }
  }

  function settle(entry: Entry, isAtEnd: boolean): void {
    const { kind, text, reason } = entry;
    scan.noiseLength += reason ? text.length + 1 : text.length - (entry.to - entry.from);
    if (kind === 'blank') {
      if (fold) fold.end = entry.line;
      return;
    }
    const held = heldLength[kind] ?? 0;
    foldedRun = reason ? foldedRun + 1 : 0;
    // A fold's first lines are held too, as a very short fold is better shown.
    const isWanted = !reason || entry.isPinned || foldedRun <= SHORT_FOLD_LINES;
    if (isAtEnd || (isWanted && held < roomLength)) {
      heldLength[kind] = held + text.length + 100;
      if (roomLength < Number.POSITIVE_INFINITY) Object.assign(entry, { text: copyOf(text), shape: undefined });
      scan.items.push(entry);
      fold = undefined;
      return;
    }
    if (!fold) {
      fold = emptyFold(entry.line);
      scan.items.push(fold);
    }
    extendFold(fold, entry.line, reason ?? unfitReason(entry), entry.seen?.firstLine);
  }

  return {
    push(line) {
      lineCount++;
      scan.length += line.length + 1;
      if (!line.trim()) return;
      const judged = judge(line);
      const entry = judged as Entry;
      entry.line = lineCount;
      entry.seen = judged.shape === undefined ? undefined : see(judged.shape);
      entry.reason = reasonFor(entry, waiting.at(-1));
      entry.isPinned = ++entryCount <= EDGE_LINES && !entry.isKnown;
      if (entry.reason && entry.reason !== 'repeatedError' && ALARM.test(entry.text) && timesSeen(entry.text) === 1)
        entry.isPinned = true;
      if (!entry.reason && !(entry.kind === 'total' || entry.kind === 'blank')) openLeadIn(entry);
      if (entry.isKnown) scan.knownCount++;
      scan.colourLength += line.length - entry.text.length;
      waiting.push(entry);
      if (waiting.length > WAITING_LINES) settle(waiting.shift() as Entry, false);
    },
    finish() {
      for (const entry of waiting.slice(-EDGE_LINES)) entry.isPinned = true;
      for (const entry of waiting.splice(0)) settle(entry, true);
      return scan;
    },
  };
}
