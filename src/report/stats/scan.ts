import { basename } from 'node:path';
import { fieldsOf } from '../../base/fields.ts';
import { parseRow } from '../../base/files.ts';
import { linesOf } from '../../base/lines.ts';
import type { Origin } from '../../conversation/context.ts';
import { ledgerFiles } from '../../ledger/ledger.ts';
import { LEDGER_VERSION, type LedgerRecord } from '../../ledger/records.ts';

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

export interface Scanned<Place> {
  atMs: number;
  place: Place;
  entry: LedgerRecord;
}

/** Visits the records since a time, from the newest back. Gives the number of lines that were no record. */
export function scanLedger(stateDir: string, sinceMs: number, visit: (record: LedgerRecord) => void): number {
  let tornLines = 0;
  for (const file of ledgerFiles(stateDir).reverse()) {
    if (Date.parse(basename(file, '.jsonl')) + DAY_MS < sinceMs) continue;
    for (const line of linesOf(file, 'backward')) {
      const row = parseRow(line);
      if (!isRecord(row)) tornLines++;
      else if (row.atMs >= sinceMs) visit(row);
    }
  }
  return tornLines;
}
