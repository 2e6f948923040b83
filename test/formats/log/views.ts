import { readFileSync } from 'node:fs';
import { splitLines } from '../../../src/base/text.ts';
import { condenseLog, type LogOptions } from '../../../src/formats/log/condense-log.ts';
import { shown } from '../../workspaces.ts';

export const sample = (name: string): string[] =>
  splitLines(readFileSync(new URL(`../../samples/log/${name}.log`, import.meta.url), 'utf8'));

/** Lines made from the numbers 1 to `count`. */
export const times = (count: number, line: (n: number) => string): string[] =>
  Array.from({ length: count }, (_, index) => line(index + 1));

/** A different word for each number, with no digit in it. */
export const word = (n: number): string => n.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'.charAt(Number(digit)));

export const steps = (count: number): string[] => times(count, (n) => `ok step ${n}`);

/** The options for an output that the host cuts. */
export const CUT = { roomBytes: 11_000 };

export function viewOf(lines: string[], options?: LogOptions): string | undefined {
  const draft = condenseLog(lines, options);
  return draft && shown({ draft, lines });
}
