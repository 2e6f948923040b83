import { parseRow } from '../../base/files.ts';
import { LEDGER_VERSION, type LedgerEntry, type ResultEntry } from '../../ledger/records.ts';
import { type Cursor, type Literal, literal } from './cursor.ts';
import { entryFor } from './sums.ts';

/** A record in two parts, so that what many records share is looked up once. */
export interface Scanned<Place> {
  atMs: number;
  place: Place;
  entry: LedgerEntry;
}

const HEAD = literal(`{"v":${LEDGER_VERSION},"atMs":`);
const ORIGIN_END = ',"type":"result","call":"';
const TOOL = literal('","tool":"');
const PATH = literal('","path":"');
const OUTCOME = literal('","outcome":"');
const FORMAT = literal('","format":"');
const DELIVERED = literal('","deliveredBytes":');
const SHOWN = literal(',"shownBytes":');
const CONTEXT = literal(',"contextTokens":');
const ESTIMATES = ['viewBytes', 'savingUsd', 'costUsd'].map((key) => literal(`,"${key}":`));
const FOLLOWS = literal(',"follows":"');

/** The front and the session: enough to tell most origins apart. */
const HASHED_BYTES = 68;
const SLOT_MASK = 0xffff;
/** Past this many, what was met long ago is forgotten and read afresh. */
const MAX_MET = 64;

/** Text that was met before, and what it meant. */
type Met<Meaning> = { text: Literal; meaning: Meaning }[];

const noneMet = <Meaning>(): Met<Meaning> => [];

function recall<Meaning>(met: Met<Meaning>, cursor: Cursor): Meaning | undefined {
  for (const { text, meaning } of met) if (cursor.take(text)) return meaning;
  return undefined;
}

function learn<Meaning>(met: Met<Meaning>, text: Buffer, meaning: Meaning): Meaning {
  if (met.unshift({ text: literal(text), meaning }) > MAX_MET) met.pop();
  return meaning;
}

/** The name that follows `key`. The cursor stops at its closing quote. */
function nameAfter(key: Literal, met: Met<string>, cursor: Cursor): string | undefined {
  const start = cursor.at;
  const known = recall(met, cursor);
  if (known !== undefined) {
    cursor.at--;
    return known;
  }
  if (!cursor.take(key) || !cursor.toQuote()) return undefined;
  const name = parseRow(cursor.bytes.toString('utf8', start + key.length - 1, cursor.at + 1));
  return typeof name === 'string' ? learn(met, cursor.bytes.subarray(start, cursor.at + 1), name) : undefined;
}

/**
 * Reads a result's record from its bytes, if it is just as `book` writes it. Nearly all records are, and this takes
 * a fraction of the time of `JSON.parse`, which is left every other line. Strings are the slow part, so a call's id
 * is read only where `needsCalls` says so, a path never, and `follows` only tells that there is one.
 */
export function usualResultReader<Place>(
  placeOf: (origin: unknown) => Place | undefined,
  needsCalls: (place: Place) => boolean,
  needsPaths: (place: Place) => boolean,
): (cursor: Cursor) => Scanned<Place> | undefined {
  const origins = new Map<number, Met<Place>>();
  const [tools, outcomes]: [Met<string>, Met<string>] = [[], []];

  function placeAt(cursor: Cursor): Place | undefined {
    const met = entryFor(origins, cursor.hashAhead(HASHED_BYTES) & SLOT_MASK, noneMet<Place>);
    const known = recall(met, cursor);
    if (known) return known;
    const rest = cursor.bytes.subarray(cursor.at, cursor.lineEnd(cursor.at));
    const end = rest.indexOf(ORIGIN_END);
    const place = end < 0 ? undefined : placeOf(parseRow(`{"v":0${rest.toString('utf8', 0, end)}}`));
    if (!place) return undefined;
    cursor.at += end + ORIGIN_END.length;
    return learn(met, rest.subarray(0, end + ORIGIN_END.length), place);
  }

  return (cursor) => {
    const atMs = cursor.take(HEAD) ? cursor.whole() : -1;
    const place = atMs < 0 ? undefined : placeAt(cursor);
    const callStart = cursor.at;
    if (!place || !cursor.toQuote()) return undefined;
    const call = needsCalls(place) ? cursor.bytes.toString('utf8', callStart, cursor.at) : '';
    const tool = nameAfter(TOOL, tools, cursor);
    if (cursor.take(PATH) && (needsPaths(place) || !cursor.toQuote())) return undefined;
    const outcome = nameAfter(OUTCOME, outcomes, cursor) as ResultEntry['outcome'] | undefined;
    if (cursor.take(FORMAT)) cursor.toQuote();
    const deliveredBytes = cursor.take(DELIVERED) ? cursor.whole() : -1;
    const shownBytes = cursor.take(SHOWN) ? cursor.whole() : -1;
    const contextTokens = cursor.take(CONTEXT) ? cursor.whole() : -1;
    for (const key of ESTIMATES) if (cursor.take(key)) cursor.skipNumber();
    const follows = cursor.take(FOLLOWS) && cursor.toQuote() ? 'a view' : undefined;
    if (follows) cursor.at++;
    if (!tool || !outcome || Math.min(deliveredBytes, shownBytes, contextTokens) < 0 || !cursor.takeEnd())
      return undefined;
    return {
      atMs,
      place,
      entry: { type: 'result', call, tool, outcome, deliveredBytes, shownBytes, contextTokens, follows },
    };
  };
}
