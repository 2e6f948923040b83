// Which lines of a file the model has seen, as the file stands now.
import { fingerprint } from '../base/fingerprint.ts';
import { gapsBetween, type LineRange, trimBlank } from '../base/ranges.ts';
import { splitLines } from '../base/text.ts';
import type { Fact, SeenRange, UnseenFile } from './memory.ts';
import type { Workspace } from './workspace.ts';

/** A file has one key however it is read, and whatever it holds by then. */
export const fileKey = (path: string): string => fingerprint(`file ${path}`);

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

/** The facts that put a file under guard with these lines seen. */
export const guardFacts = (path: string, { lineCount, pageLines, seen }: UnseenFile): Fact[] => [
  { type: 'unseen', path, lineCount, pageLines },
  ...seen.map((range): Fact => ({ ...range, type: 'seen', path })),
];

export function linesOnDisk(path: string, workspace: Pick<Workspace, 'readFile'>): string[] | undefined {
  const text = workspace.readFile(path);
  return text === undefined ? undefined : splitLines(text);
}

/** The fact that follows from showing one more range of a file known only in part. */
export function afterSeeing(path: string, file: UnseenFile, range: SeenRange, workspace: Workspace): Fact {
  const left = unseenRanges({ ...file, seen: [...file.seen, range] }, linesOnDisk(path, workspace));
  return left.length > 0 ? { type: 'seen', path, ...range } : { type: 'all-seen', path };
}
