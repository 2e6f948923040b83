import type { Fact, SeenRange, UnseenFile } from '../store/memory.ts';
import { fingerprint } from './fingerprint.ts';
import { gapsBetween, type LineRange, trimBlank } from './ranges.ts';
import type { Aids } from './result.ts';
import { splitLines } from './text.ts';

/** Records `lines`, shown from line `start` on. */
export const seenRange = (start: number, lines: readonly string[]): SeenRange => ({
  start,
  end: start + lines.length - 1,
  fingerprint: fingerprint(lines.join('\n').replaceAll('\r', '')),
});

/**
 * The lines of a file that the model has not seen. Given the file as it is now, a range counts as seen
 * only while it still holds the same text, since an edit may have moved unseen lines into it.
 */
export function unseenRanges({ seen, lineCount }: UnseenFile, lines: readonly string[] | undefined): LineRange[] {
  if (!lines) return gapsBetween(seen, lineCount);
  const current = seen.filter(
    (range) => seenRange(range.start, lines.slice(range.start - 1, range.end)).fingerprint === range.fingerprint,
  );
  return gapsBetween(current, lines.length).filter((gap) => trimBlank(gap, lines));
}

export function linesOnDisk(path: string, aids: Pick<Aids, 'readFile'>): string[] | undefined {
  const text = aids.readFile(path);
  return text === undefined ? undefined : splitLines(text);
}

/** The fact that follows from showing one more range of a file known only in part. */
export function afterSeeing(path: string, file: UnseenFile, range: SeenRange, aids: Aids): Fact {
  const left = unseenRanges({ ...file, seen: [...file.seen, range] }, linesOnDisk(path, aids));
  return left.length > 0 ? { type: 'seen', path, ...range } : { type: 'all-seen', path };
}
