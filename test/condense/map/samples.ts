import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { mapFile } from '../../../src/condense/map/map-file.ts';
import { splitLines } from '../../../src/condense/text.ts';
import { aidsWith, shown } from '../../aids.ts';

export const samplePath = (name = '') => fileURLToPath(new URL(`../../samples/map/${name}`, import.meta.url));

export const sampleLines = (name: string) => splitLines(readFileSync(samplePath(name), 'utf8'));

export const times = (count: number, make: (index: number) => string | string[]) =>
  Array.from({ length: count }, (_, index) => make(index)).flat();

/** A TypeScript function of `length` lines. */
export const functionOf = (name: string, length = 20) => [
  `export function ${name}(order: Order): number {`,
  ...times(length - 2, (step) => `  total = settle(total, order.items[${step}], order.currency);`),
  '}',
];

/** The map of `lines` as the model reads it, under its summary. Nothing if the file passes. */
export async function viewOf(path: string, lines: string[], { totalLines = lines.length, ...world } = {}) {
  const draft = await mapFile({ path, lines, totalLines }, aidsWith(world));
  return draft && `${draft.summary}\n${shown({ draft, lines })}`;
}
