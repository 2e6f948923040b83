import { basename } from 'node:path';
import { parseRow } from '../../store/files.ts';
import { ledgerFiles } from '../ledger.ts';
import { blocksOfLines } from '../lines.ts';
import { type Entry, LEDGER_VERSION, type LedgerRecord, type Origin, type ResultEntry } from '../records.ts';

const DAY_MS = 86_400_000;
const TEXT = '[^"\\\\\\n]*';
const ESCAPED = `"${TEXT}(?:\\\\.${TEXT})*"`;
const text = (key: string): string => `,"${key}":"(${TEXT})"`;
const skipped = (key: string, value = ESCAPED): string => `(?:,"${key}":${value})?`;
const whole = (key: string): string => `,"${key}":(\\d+)`;

/**
 * A result's record just as `book` writes it. Nearly all records are such, and this reads one several times as
 * fast as `JSON.parse`, which takes every other line.
 */
const USUAL_RESULT = new RegExp(
  [
    `\\{"v":${LEDGER_VERSION}${whole('atMs')},("front":"${TEXT}"`,
    ...['session', 'agent', 'project', 'model'].map((key) => skipped(key)),
    `),"type":"result"${text('call')}${text('tool')}${skipped('path')}${text('outcome')}${skipped('format')}`,
    ...['deliveredBytes', 'shownBytes', 'contextTokens'].map(whole),
    ...['viewBytes', 'savingUsd', 'costUsd'].map((key) => skipped(key, '[-+.e\\d]+')),
    `(?:${text('follows')})?(,"isDryRun":true)?\\}`,
  ].join(''),
  'y',
);

/** Past this a line is no usual record, and a pattern with a repeated group could run out of stack on it. */
const MAX_USUAL_LENGTH = 10_000;

/** A record in two parts, so that what many records share is looked up once. */
export interface Scanned<Place> {
  atMs: number;
  place: Place;
  entry: Entry;
}

/** The fields without which an entry cannot be priced. */
const AMOUNTS: Partial<Record<Entry['type'], string[]>> = {
  result: ['deliveredBytes', 'shownBytes', 'contextTokens'],
  worker: ['sparedBytes', 'shownBytes'],
  shed: ['shedBytes', 'rewrittenTokens'],
  guarded: ['contextTokens'],
};

function isRecord(row: unknown): row is LedgerRecord {
  const fields = (row ?? {}) as Record<string, unknown>;
  if (fields.v !== LEDGER_VERSION || typeof fields.type !== 'string') return false;
  const amounts = Object.hasOwn(AMOUNTS, fields.type) ? (AMOUNTS[fields.type as Entry['type']] ?? []) : [];
  const names = [fields.session, fields.agent, fields.project, fields.model, fields.tool];
  return (
    ['atMs', ...amounts].every((key) => Number.isFinite(fields[key])) &&
    names.every((name) => name === undefined || typeof name === 'string')
  );
}

const entryOf = (match: RegExpExecArray): ResultEntry => ({
  type: 'result',
  call: match[3] ?? '',
  tool: match[4] ?? '',
  outcome: match[5] as ResultEntry['outcome'],
  deliveredBytes: Number(match[6]),
  shownBytes: Number(match[7]),
  contextTokens: Number(match[8]),
  follows: match[9],
  isDryRun: match[10] === undefined ? undefined : true,
});

/** Visits the records since a time, from the newest back. Gives the number of lines that were no record. */
export function scanLedger<Place>(
  stateDir: string,
  sinceMs: number,
  placeOf: (origin: Origin) => Place,
  visit: (scanned: Scanned<Place>) => void,
): number {
  const places = new Map<string, Place>();
  let last: { origin: string; place: Place } | undefined;
  function placeFor(origin: string): Place {
    if (last?.origin === origin) return last.place;
    let place = places.get(origin);
    if (!place) {
      place = placeOf((parseRow(`{${origin}}`) as Origin | undefined) ?? { front: 'cli' });
      // A slice would keep its whole block in memory.
      places.set(Buffer.from(origin).toString(), place);
    }
    last = { origin, place };
    return place;
  }

  function scan(block: string, start: number, end: number): Scanned<Place> | undefined {
    USUAL_RESULT.lastIndex = start;
    const match = end - start < MAX_USUAL_LENGTH ? USUAL_RESULT.exec(block) : null;
    if (match && USUAL_RESULT.lastIndex === end) {
      return { atMs: Number(match[1]), place: placeFor(match[2] ?? ''), entry: entryOf(match) };
    }
    const row = parseRow(block.slice(start, end).trim());
    return isRecord(row) ? { atMs: row.atMs, place: placeOf(row), entry: row } : undefined;
  }

  let tornLines = 0;
  for (const file of ledgerFiles(stateDir).reverse()) {
    if (Date.parse(basename(file, '.jsonl')) + DAY_MS < sinceMs) continue;
    for (const block of blocksOfLines(file, 'backward')) {
      const records: Scanned<Place>[] = [];
      for (let start = 0, end = 0; start < block.length; start = end + 1) {
        end = block.indexOf('\n', start);
        if (end < 0) end = block.length;
        const scanned = scan(block, start, end);
        if (scanned) records.push(scanned);
        else if (block.slice(start, end).trim()) tornLines++;
      }
      for (const scanned of records.reverse()) if (scanned.atMs >= sinceMs) visit(scanned);
    }
  }
  return tornLines;
}
