import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { appendRows, isMissing, parseRow } from '../base/files.ts';
import { linesOf } from '../base/lines.ts';
import type { Origin } from '../conversation/context.ts';
import { LEDGER_VERSION, type LedgerEntry, type LedgerRecord } from './records.ts';

export const ledgerDir = (stateDir: string): string => join(stateDir, 'ledger');

/** Appends to the day's file. Any number of processes may do so at once. */
export function book(stateDir: string, { front, session, agent, project, model }: Origin, entry: LedgerEntry): void {
  const now = new Date();
  const record: LedgerRecord = {
    v: LEDGER_VERSION,
    atMs: now.getTime(),
    front,
    session,
    agent,
    project,
    model,
    ...entry,
  };
  appendRows(join(ledgerDir(stateDir), `${now.toISOString().slice(0, 10)}.jsonl`), [record]);
}

/** The ledger's files, one for each UTC day, oldest first. */
export function ledgerFiles(stateDir: string): string[] {
  try {
    const names = readdirSync(ledgerDir(stateDir)).filter((name) => name.endsWith('.jsonl'));
    return names.sort().map((name) => join(ledgerDir(stateDir), name));
  } catch (error) {
    if (isMissing(error)) return [];
    throw error;
  }
}

/** Records from the newest back, read only as far as they are taken. */
export function* latestRecords(stateDir: string): Generator<LedgerRecord> {
  for (const file of ledgerFiles(stateDir).reverse()) {
    for (const line of linesOf(file, 'backward')) {
      const record = parseRow(line) as LedgerRecord | null | undefined;
      if (record?.v === LEDGER_VERSION) yield record;
    }
  }
}
