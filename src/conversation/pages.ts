// How much of a file or an output the host delivers at once, and how to ask for the rest.
import type { LineRange } from '../base/ranges.ts';
import { byteLength } from '../base/text.ts';

/** Claude Code ends a Read at about 25,000 tokens, and a token of a Read is about three bytes. */
export const READ_PAGE_BYTES = 75_000;
/** It refuses a whole Read of a larger file. */
export const MAX_READ_BYTES = 256 * 1024;

/** The most that a view takes where the host cuts the result. The other way to its end is a far larger Read. */
export const MAX_CUT_VIEW_BYTES = 12_000;

/** The most of a file that the model would have got by reading it itself, and so the most that sparing it can save. */
export const readableBytes = (fileBytes: number): number => Math.min(fileBytes, READ_PAGE_BYTES);

/** Safely under the host's cap of 25,000 tokens a Read, also for dense text. */
const PAGE_BYTES = 40_000;
const LINE_NUMBER_BYTES = 6;
/** Stands in for a line that cannot be measured. */
const TYPICAL_LINE = ' '.repeat(60);

/** Splits a range into Reads that each fit under the host's cap, or under a lower one that it was seen to cut at. */
export function pagesOf(
  { start, end }: LineRange,
  lines: readonly string[] | undefined,
  cutBytes = PAGE_BYTES,
): LineRange[] {
  const pages: LineRange[] = [];
  let bytes = Number.POSITIVE_INFINITY;
  for (let line = start; line <= end; line++) {
    const lineBytes = byteLength(lines?.[line - 1] ?? TYPICAL_LINE) + LINE_NUMBER_BYTES;
    const page = pages.at(-1);
    if (page && bytes + lineBytes <= Math.min(cutBytes, PAGE_BYTES)) {
      page.end = line;
      bytes += lineBytes;
    } else {
      pages.push({ start: line, end: line });
      bytes = lineBytes;
    }
  }
  return pages;
}

export const asRead = ({ start, end }: LineRange): string => `offset=${start} limit=${end - start + 1}`;
