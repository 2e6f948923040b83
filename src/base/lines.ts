// Reads a file's lines from either end, in bounded memory.
import { closeSync, existsSync, fstatSync, openSync, readSync } from 'node:fs';
import { type Fields, fieldsOf } from './fields.ts';
import { parseRow } from './files.ts';

const NEWLINE = 10;
/** Small enough for its text to stay in the young heap, where it is cheap to collect. */
const CHUNK_BYTES = 64 * 1024;
/** No request could hold a longer row. */
export const MAX_LINE_BYTES = 32 * 1024 * 1024;

/** Stands for a line past the limit. It is no JSON, so it counts as a torn row. */
const OVERLONG = Buffer.from('…');

/** The pieces of one line that spans chunks. Past the limit they are only counted. */
interface PartialLine {
  pieces: Buffer[];
  bytes: number;
}

function extend(partial: PartialLine, piece: Buffer): void {
  partial.bytes += piece.length;
  if (partial.bytes > MAX_LINE_BYTES) partial.pieces = [OVERLONG];
  else partial.pieces.push(Buffer.from(piece));
}

/**
 * A file in blocks of whole lines, from its start or from its end, in bounded memory.
 * A block is good until the next is taken. What is appended while it is read is left out.
 */
function* blocksOfLines(path: string, direction: 'forward' | 'backward'): Generator<Buffer> {
  const isForward = direction === 'forward';
  const file = openSync(path, 'r');
  try {
    const { size } = fstatSync(file);
    const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    let partial: PartialLine = { pieces: [], bytes: 0 };
    const joined = (): Buffer => Buffer.concat(isForward ? partial.pieces : partial.pieces.reverse());
    for (let done = 0; done < size; done += CHUNK_BYTES) {
      const length = Math.min(CHUNK_BYTES, size - done);
      const chunk = buffer.subarray(0, readSync(file, buffer, 0, length, isForward ? done : size - done - length));
      const [first, last] = [chunk.indexOf(NEWLINE), chunk.lastIndexOf(NEWLINE)];
      if (first < 0) {
        extend(partial, chunk);
        continue;
      }
      const [before, after] = [chunk.subarray(0, first), chunk.subarray(last + 1)];
      extend(partial, isForward ? before : after);
      yield joined();
      yield chunk.subarray(first + 1, last);
      partial = { pieces: [], bytes: 0 };
      extend(partial, isForward ? after : before);
    }
    yield joined();
  } finally {
    closeSync(file);
  }
}

/** A file's lines that are not blank. Trimming takes a BOM and a carriage return too. */
export function* linesOf(path: string, direction: 'forward' | 'backward' = 'forward'): Generator<string> {
  for (const block of blocksOfLines(path, direction)) {
    const lines = block.toString().split('\n');
    for (const line of direction === 'forward' ? lines : lines.reverse()) if (line.trim()) yield line.trim();
  }
}

/** The same for a file that may not be there, as a transcript is not until the host first writes it. */
export const linesIfPresent = (path: string | undefined, direction?: 'forward' | 'backward'): Iterable<string> =>
  path && existsSync(path) ? linesOf(path, direction) : [];

export function firstRowOf(path: string | undefined): Fields {
  const [first = ''] = linesIfPresent(path);
  return fieldsOf(parseRow(first));
}
