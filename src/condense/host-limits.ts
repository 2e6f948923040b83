/** Claude Code ends a Read at about 25,000 tokens, and a token of a Read is about three bytes. */
export const READ_PAGE_BYTES = 75_000;
/** It refuses a whole Read of a larger file. */
export const MAX_READ_BYTES = 256 * 1024;

/** The most of a file that the model would have got by reading it itself, and so the most that sparing it can save. */
export const readableBytes = (fileBytes: number): number => Math.min(fileBytes, READ_PAGE_BYTES);
