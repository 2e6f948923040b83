// Holds enough of a log of any length to make its view, in bounded memory and little time for each line.
import type { NumberedLine } from './read.ts';

/** What holding a line costs besides its text, in code units. */
const LINE_LENGTH = 100;
const NOTABLE = /err|fail|fatal|panic|exception|traceback|abort|fault|killed|denied|refused|not ok|[✕✖✗×●]|##\[/i;
/** Enough for the assertion and frames under an error. */
const LINES_AFTER = 30;
const MAX_SHAPES = 20_000;
const MAX_OF_SHAPE = 10;

export interface Sampler {
  push(text: string): void;
  finish(): NumberedLine[];
}

/** A slice keeps alive the whole text that it was cut from; a copy does not. */
const copyOf = (text: string): string => Buffer.from(text, 'utf16le').toString('utf16le');

/**
 * Keeps both ends of a log and, of its middle, the first lines of each wording and what follows a new error.
 * Each of the three parts holds up to `partLength` code units.
 */
export function createSampler(partLength = 3_000_000): Sampler {
  const held: NumberedLine[] = [];
  const shapeCounts = new Map<string, number>();
  let last: NumberedLine[] = [];
  let [lineCount, heldLength, lastLength, lastStart, wantedUntil] = [0, 0, 0, 0, 0];

  function isWanted([number, text]: NumberedLine): boolean {
    const shape = text.slice(0, 200).replace(/\d[\w.:-]*/g, '');
    const count = shapeCounts.get(shape) ?? 0;
    if (count >= MAX_OF_SHAPE) return number <= wantedUntil;
    const hasRoom = shapeCounts.size < MAX_SHAPES && heldLength < 1.5 * partLength;
    const isNotable = NOTABLE.test(text);
    if (hasRoom || (isNotable && shapeCounts.size < 2 * MAX_SHAPES)) shapeCounts.set(copyOf(shape), count + 1);
    if (isNotable) wantedUntil = number + LINES_AFTER;
    return hasRoom || number <= wantedUntil;
  }

  return {
    push(text) {
      last.push([++lineCount, text]);
      lastLength += text.length + LINE_LENGTH;
      while (lastLength > partLength && lastStart < last.length - 1) {
        const line = last[lastStart++] as NumberedLine;
        lastLength -= line[1].length + LINE_LENGTH;
        if (heldLength >= partLength && !(heldLength < 2 * partLength && isWanted(line))) continue;
        held.push([line[0], copyOf(line[1])]);
        heldLength += line[1].length + LINE_LENGTH;
      }
      if (lastStart * 4 > last.length) [last, lastStart] = [last.slice(lastStart), 0];
    },
    finish: () => held.concat(last.slice(lastStart)),
  };
}
