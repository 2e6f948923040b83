import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { splitLines } from '../../../src/base/text.ts';
import { mapFile } from '../../../src/formats/map/map-file.ts';
import { shown, workspaceWith } from '../../workspaces.ts';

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
  const draft = await mapFile({ path, lines, totalLines }, workspaceWith(world));
  return draft && `${draft.summary}\n${shown({ draft, lines })}`;
}
