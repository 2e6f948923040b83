import { byteLength, counted } from '../../base/text.ts';
import type { Row } from '../draft.ts';
import { groupBy, rowBytes, type Section, takeFitting } from '../sections.ts';
import type { Hit } from './hits.ts';
import { countRows, filesOf, type HitFile, note, placeRows, placesLabel, sharedRoot } from './places.ts';
import { repeatRows } from './repeats.ts';
import type { Enclosure } from './symbols.ts';
import { byInterest, definitionsAmong, textRow } from './telling.ts';

/** Up to this many hits every place stays, whatever it costs, since a rename needs them all. */
const MAX_LISTED_HITS = 300;
/** Past this share of the search, a view that keeps all text would be dropped as too large. */
const MAX_WHOLE_SHARE = 0.42;

interface Setting {
  lines: readonly string[];
  words: readonly string[];
  enclosures: ReadonlyMap<Hit, Enclosure>;
  roomBytes: number;
  /** A view that outgrows the room is dropped for a mere preview, so only places may do that. */
  isRoomFirm: boolean;
}

/** Without line numbers the text is all that tells hits apart, so each distinct text of a file stays whole. */
function wholeTextRows(files: readonly HitFile[], lines: readonly string[]): Row[] {
  const textRows = ({ hits }: HitFile): Row[] =>
    [...groupBy(hits, (hit) => hit.text.trim()).values()].flatMap((same) =>
      same[0] ? textRow(same[0], lines, same.length > 1 ? `  (${same.length} times) ` : '  ') : [],
    );
  return placeRows(files, placesLabel, textRows);
}

/** Every place, then enclosing symbols in up to half of the room left, then the text of the most telling hits. */
function listedRows(files: readonly HitFile[], others: readonly Hit[], setting: Setting): Row[] {
  const { lines, words, enclosures } = setting;
  const spare = setting.roomBytes - rowBytes(placeRows(files, placesLabel));
  const symbolBytes = (file: HitFile): number =>
    byteLength(placesLabel(file, enclosures)) - byteLength(placesLabel(file));
  const cheapest = files.toSorted((a, b) => symbolBytes(a) - symbolBytes(b));
  const withSymbols = new Set(takeFitting(cheapest, spare / 2, symbolBytes));
  const labelOf = (file: HitFile): string => placesLabel(file, withSymbols.has(file) ? enclosures : undefined);
  const rowOf = (hit: Hit): Row => textRow(hit, lines, `  ${hit.number}: `, words);
  const left = setting.roomBytes - rowBytes(placeRows(files, labelOf));
  const shown = new Set(takeFitting(byInterest(others), left, (hit) => rowBytes([rowOf(hit)], lines)));
  return placeRows(files, labelOf, (file) => file.hits.filter((hit) => shown.has(hit)).map(rowOf));
}

/** Whether every place in a search will be named: always up to the limit, and beyond it while places take at most three quarters of the room. */
export function isListed(hits: readonly Hit[], roomBytes: number): boolean {
  if (!hits[0]?.number) return false;
  if (hits.length <= MAX_LISTED_HITS) return true;
  return (
    hits.length < roomBytes && rowBytes(placeRows(filesOf(hits, sharedRoot(hits)), placesLabel)) <= roomBytes * 0.75
  );
}

/** The rows for one search. Only the first gives lines of the output as a range, and says so. */
export function regroup({ start, end, bytes, items: hits }: Section<Hit>, setting: Setting): Row[] {
  const { lines, words, enclosures, roomBytes } = setting;
  const root = sharedRoot(hits);
  const files = filesOf(hits, root);
  const keepsAllText = hits.length <= MAX_LISTED_HITS && !setting.isRoomFirm;
  const opening = (layout: string): Row[] => [
    { kind: 'fold', start, end, label: `of the output, ${counted(hits.length, 'hit')} regrouped: ${layout}` },
    ...(root ? [note(`Paths are under ${root}`)] : []),
  ];
  if (!hits[0]?.number && (keepsAllText || files.length < roomBytes)) {
    const rows = [...opening('each file, then the text of all its hits.'), ...wholeTextRows(files, lines)];
    const wholeBytes = rowBytes(rows, lines);
    if (wholeBytes <= (keepsAllText ? bytes * MAX_WHOLE_SHARE : roomBytes)) return rows;
    const sampled = repeatRows(files, lines);
    if (sampled && rowBytes(sampled, lines) <= (keepsAllText ? wholeBytes : roomBytes))
      return [...opening('every file with its count. Hits that differ only in numbers are shown once.'), ...sampled];
    if (keepsAllText) return rows;
  }

  const fullRow = (hit: Hit): Row =>
    textRow(hit, lines, `${hit.path.slice(root.length)}:${hit.number ? `${hit.number}:` : ''} `, words);
  const fitting = (some: readonly Hit[], room: number): Hit[] =>
    takeFitting(some, room, (hit) => rowBytes([fullRow(hit)], lines));
  const definitions = definitionsAmong(hits, words, (hit) => {
    const enclosure = enclosures.get(hit);
    return enclosure?.isDeclaration ? enclosure.name : undefined;
  });
  const defined = new Set(keepsAllText ? definitions : fitting(definitions, roomBytes / 5));
  const title =
    defined.size < definitions.length ? `Definitions, ${defined.size} of ${definitions.length}:` : 'Definitions:';
  const definitionRows = defined.size > 0 ? [note(title), ...[...defined].map(fullRow), note('All hits:')] : [];
  const others = hits.filter((hit) => !defined.has(hit));

  const listed = [...opening('all as file:line,line (lines of that file), some with their text.'), ...definitionRows];
  const room = roomBytes - rowBytes(listed, lines);
  if (isListed(hits, roomBytes)) {
    return [...listed, ...listedRows(files, others, { ...setting, roomBytes: room })];
  }
  const counts = countRows(files, room * 0.7);
  const examples = fitting(byInterest(others), room - rowBytes(counts)).map(fullRow);
  return [
    ...opening('counts by folder and for the files with most hits.'),
    ...definitionRows,
    ...counts,
    ...(examples.length > 0 ? [note('Some of the hits:'), ...examples] : []),
  ];
}
