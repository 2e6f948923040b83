import { basename } from 'node:path';
import { fieldsOf } from '../../base/fields.ts';
import { parseRow } from '../../base/files.ts';
import { blocksOfLines } from '../../base/lines.ts';
import type { Origin } from '../../conversation/context.ts';
import { ledgerFiles } from '../../ledger/ledger.ts';
import { LEDGER_VERSION, type LedgerRecord } from '../../ledger/records.ts';
import { Cursor } from './cursor.ts';
import { type Scanned, usualResultReader } from './usual-result.ts';

const DAY_MS = 86_400_000;
/** The fields without which an entry cannot be priced. */
const AMOUNTS = new Map<unknown, string[]>([
  ['result', ['deliveredBytes', 'shownBytes', 'contextTokens']],
  ['worker', ['sparedBytes', 'shownBytes']],
  ['shed', ['shedBytes', 'rewrittenTokens']],
  ['guarded', ['contextTokens']],
]);

function isOrigin(row: unknown): row is Origin {
  const { front, session, agent, project, model } = fieldsOf(row);
  return (
    typeof front === 'string' && [session, agent, project, model].every((name) => typeof (name ?? '') === 'string')
  );
}

function isRecord(row: unknown): row is LedgerRecord {
  const fields = fieldsOf(row);
  if (fields.v !== LEDGER_VERSION || !isOrigin(row)) return false;
  if (fields.type === 'result' && typeof fields.tool !== 'string') return false;
  return ['atMs', ...(AMOUNTS.get(fields.type) ?? [])].every((key) => Number.isFinite(fields[key]));
}

export interface Visitor<Place> {
  placeOf(origin: Origin): Place;
  /** Whether the ids of this place's calls matter. */
  needsCalls(place: Place): boolean;
  /** Whether the paths of its results do. */
  needsPaths(place: Place): boolean;
  visit(scanned: Scanned<Place>): void;
}

/** Visits the records since a time, from the newest back. Gives the number of lines that were no record. */
export function scanLedger<Place>(
  stateDir: string,
  sinceMs: number,
  { placeOf, needsCalls, needsPaths, visit }: Visitor<Place>,
): number {
  let tornLines = 0;
  /** A view's record comes before the one that says it was ignored, so a block with such a one is read again. */
  let hasIgnored = false;
  const readUsual = usualResultReader(
    (origin) => (isOrigin(origin) ? placeOf(origin) : undefined),
    (place) => hasIgnored || needsCalls(place),
    needsPaths,
  );

  function readAny(cursor: Cursor, start: number): Scanned<Place> | undefined {
    cursor.at = cursor.lineEnd(start);
    const line = cursor.bytes.toString('utf8', start, cursor.at).trim();
    const row = parseRow(line);
    if (isRecord(row)) return { atMs: row.atMs, place: placeOf(row), entry: row };
    if (line) tornLines++;
    return undefined;
  }

  function recordsIn(block: Buffer): Scanned<Place>[] {
    const records: Scanned<Place>[] = [];
    const tornBefore = tornLines;
    for (const cursor = new Cursor(block); cursor.at < block.length; cursor.at++) {
      const start = cursor.at;
      const scanned = readUsual(cursor) ?? readAny(cursor, start);
      if (scanned?.entry.type === 'ignored' && !hasIgnored) {
        [hasIgnored, tornLines] = [true, tornBefore];
        return recordsIn(block);
      }
      if (scanned && scanned.atMs >= sinceMs) records.push(scanned);
    }
    hasIgnored = false;
    return records;
  }

  for (const file of ledgerFiles(stateDir).reverse()) {
    if (Date.parse(basename(file, '.jsonl')) + DAY_MS < sinceMs) continue;
    for (const block of blocksOfLines(file, 'backward')) for (const record of recordsIn(block).reverse()) visit(record);
  }
  return tornLines;
}
