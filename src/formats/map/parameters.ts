import { byteLength } from '../../base/text.ts';
import type { Row } from '../draft.ts';
import { takeFitting } from '../sections.ts';
import { type Entry, lineCount } from './entry.ts';

/** The part of a signature that a caller needs: from the name on. */
function fromName({ name, signature }: Entry): string | undefined {
  const start = ['(', '<', '[', ' '].map((next) => signature.indexOf(name + next)).find((index) => index >= 0);
  return start === undefined ? undefined : signature.slice(start);
}

/** `rows`, with parameters for as many bare names as `spareBytes` buys. Long, outer and briefly signed functions come first. */
export function withParameters(rows: readonly Row[], unsigned: ReadonlyMap<Row, Entry>, spareBytes: number): Row[] {
  const offers = [...unsigned].flatMap(([row, entry]) => {
    const label = fromName(entry);
    if (!label || row.kind !== 'fold') return [];
    const bytes = byteLength(label) - byteLength(entry.name);
    return { row, label, bytes, worth: lineCount(entry) / bytes / (1 + (row.depth ?? 0)) };
  });
  offers.sort((a, b) => b.worth - a.worth);
  const bought = takeFitting(offers, spareBytes, ({ bytes }) => bytes);
  const signed = new Map<Row, Row>(bought.map(({ row, label }) => [row, { ...row, label }]));
  return rows.map((row) => signed.get(row) ?? row);
}
