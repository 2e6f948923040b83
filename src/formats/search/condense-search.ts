import type { Workspace } from '../../conversation/workspace.ts';
import type { Draft } from '../draft.ts';
import { plain } from '../render.ts';
import { MAX_LINES, MAX_ROOM_BYTES, roomSharer, type Section, sectionsOf, weave } from '../sections.ts';
import { type Hit, readHits, type SearchHint } from './hits.ts';
import { totals } from './places.ts';
import { isListed, regroup } from './regroup.ts';
import { findEnclosures } from './symbols.ts';
import { wordsOf } from './telling.ts';

/** With the view's header, this comes to about 40% of a typical result. */
const ROOM_SHARE = 0.38;
/** A place in one of these says nothing: whoever searches them wants the text. */
const DATA_PATH = /\.(?:log|out|output|txt|jsonl|ndjson|csv|tsv)$/i;

/** How the Grep tool ends a result that its limit or offset cut. */
const PAGE_NOTICE = '[Showing results with pagination';

function isAnswer({ items }: Section<Hit>): boolean {
  const isCount = ({ number, text }: Hit): boolean => !number && /^\d+$/.test(text);
  // Linters put one space after `path:line:`, and code is hardly ever indented by one.
  const isMessage = ({ text }: Hit): boolean => /^ [^\s*]/.test(text);
  return items.filter((hit) => DATA_PATH.test(hit.path) || isCount(hit) || isMessage(hit)).length > items.length / 2;
}

/** Regroups each search in the output that has more than `grep_max_matches` hits. Everything else stays open. */
export async function condenseSearch(
  rawLines: readonly string[],
  hint: SearchHint,
  workspace: Workspace,
): Promise<Draft | undefined> {
  if (rawLines.length > MAX_LINES) return undefined;
  const lines = rawLines.map(plain);
  const readings = readHits(lines, hint);
  const sections = sectionsOf(readings, lines).filter(
    (section) => section.items.length > workspace.settings.grep_max_matches && !isAnswer(section),
  );
  if (sections.length === 0) return undefined;

  const shareOf = roomSharer(sections, Math.min(hint.roomBytes ?? MAX_ROOM_BYTES, MAX_ROOM_BYTES));
  const roomOf = ({ bytes }: Section<Hit>): number => Math.min(bytes * ROOM_SHARE, shareOf(bytes));
  const listedHits = sections.flatMap((section) => (isListed(section.items, roomOf(section)) ? section.items : []));
  const setting = {
    lines,
    isRoomFirm: hint.roomBytes !== undefined,
    words: wordsOf(hint.pattern),
    enclosures: await findEnclosures(listedHits, hint.cwd, workspace),
  };
  const folded = sections.map((section) => ({
    ...section,
    rows: regroup(section, { ...setting, roomBytes: roomOf(section) }),
  }));
  const hits = sections.flatMap((section) => section.items);
  const hasContext = sections.some(({ start, end }) => lines.slice(start - 1, end).includes('--'));
  const page = lines.some((line) => line.startsWith(PAGE_NOTICE)) ? 'only one page of the search, with ' : '';
  const summary =
    page + totals(hits.length, new Set(hits.map((hit) => hit.path)).size) + (hasContext ? ', context folded' : '');
  return { format: 'search', summary, rows: weave(folded, lines, readings) };
}
