import type { LineRange } from '../../base/ranges.ts';
import { counted } from '../../base/text.ts';
import type { Row } from '../draft.ts';
import { listed } from '../map/entry.ts';

/** Lines whose count a fold gives, in this order. */
const NOUNS = {
  error: ['error line not shown', 'error lines not shown'],
  repeatedError: ['repeat of an error above', 'repeats of errors above'],
  detail: ['line of error detail', 'lines of error detail'],
  pass: ['pass line', 'pass lines'],
  skip: ['line of skipped or todo tests', 'lines of skipped or todo tests'],
  warning: ['more warning', 'more warnings'],
  repeat: ['line like one above', 'lines like those above'],
  unsearched: ['line not searched for errors', 'lines not searched for errors'],
  other: ['other line', 'other lines'],
} as const;

/** Why lines are left out. */
export type Reason = keyof typeof NOUNS | 'progress' | 'frame' | 'source' | 'advice' | 'mention' | 'echo' | 'blank';

/** What the view's first line calls them, which is all that it says of those without a count. */
const TOPICS: Partial<Record<Reason, string>> = {
  pass: 'passes',
  skip: 'skips',
  progress: 'progress',
  advice: 'advice',
  warning: 'repeats',
  repeat: 'repeats',
  repeatedError: 'repeats',
  mention: 'repeats',
  echo: 'repeats',
  frame: 'library frames',
  source: 'quoted source',
};

export function summaryOf(folds: readonly Fold[]): string {
  const topics = Object.entries(TOPICS).filter(([reason]) => folds.some(({ counts }) => counts[reason as Reason]));
  return `${listed([...new Set(topics.map(([, topic]) => topic))]) || 'some'} folded`;
}

/** A stretch of lines left out. */
export interface Fold extends LineRange {
  counts: Partial<Record<Reason, number>>;
  /** The first line of the one shape that all its repeats have; 0 where they have several. */
  likeLine: number | undefined;
  /** Which passages above it repeats. */
  passages?: Set<string>;
}

export const emptyFold = (line: number): Fold => ({ start: line, end: line, counts: {}, likeLine: undefined });

/** Adds `count` lines, of which the last is `end`. */
export function extendFold(fold: Fold, end: number, reason: Reason, likeLine?: number, count = 1): void {
  fold.end = end;
  fold.counts[reason] = (fold.counts[reason] ?? 0) + count;
  if (reason === 'repeat') fold.likeLine = (fold.likeLine ?? likeLine) === likeLine ? likeLine : 0;
}

export function joinFolds(fold: Fold, next: Fold): void {
  fold.end = next.end;
  for (const [reason, count] of Object.entries(next.counts)) {
    extendFold(fold, next.end, reason as Reason, next.likeLine, count);
  }
}

export function foldRow({ start, end, counts, likeLine, passages }: Fold): Row {
  const parts = Object.entries(NOUNS).flatMap(([reason, [noun, plural]]) => {
    const count = counts[reason as Reason];
    if (!count) return [];
    return reason === 'repeat' && likeLine
      ? `${counted(count, 'line')} like line ${likeLine}`
      : counted(count, noun, plural);
  });
  return { kind: 'fold', start, end, label: `… ${[...(passages ?? []), ...parts].join(', ')}`.trimEnd() };
}
