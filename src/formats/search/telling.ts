import type { Row } from '../draft.ts';
import { groupBy } from '../sections.ts';
import type { Hit } from './hits.ts';

const EXCERPT_LENGTH = 140;
/** How much of a long line is shown before the match. */
const LEAD_LENGTH = 50;
const MAX_WORDS = 16;
/** Once the name itself is found, names that only contain it matter less. */
const MAX_NEAR_NAMES = 5;

const MODIFIER =
  'export|default|declare|pub(?:\\(\\w+\\))?|public|private|protected|internal|static|abstract|final|async|unsafe|sealed|data|open|override|const';
const KEYWORD = 'func|function\\*?|def|fn|fun|class|struct|enum|interface|trait|type|module|record|object|#define';
const DECLARATION = new RegExp(
  `^\\s*(?:(?:${MODIFIER}) )*(${KEYWORD}) (?:\\([^()]*\\) |self\\.)?([\\p{L}_$][\\p{L}\\w$]*)(?![\\p{L}\\w$,])`,
  'u',
);
/** Only at the margin, where it is no local variable. */
const VARIABLE = /^(?:export |pub )?(const|let|var|val|static) ([\w$]+)(?= ?[:=]| \S+(?: =|$))/;
const TEST_PATH = /(?:^|[/\\_.-])(?:tests?|specs?|testdata|fixtures|vendor|node_modules)[/\\_.]|Tests?\.\w+$/;
const ASIDE_TEXT = /^\s*(?:\/\/|\/?\*|#|--|import\b|from\b|use\b)/;

export const isTestPath = (path: string): boolean => TEST_PATH.test(path);

/** The pattern's literal words in lower case. The pattern itself is never run: it may take exponential time here. */
export function wordsOf(pattern = ''): string[] {
  const literal = pattern.slice(0, 1000).replace(/\\[a-zA-Z]|\[[^[\]]*\]/g, ' ');
  return (literal.toLowerCase().match(/[\p{L}\w$]{2,}/gu) ?? []).slice(0, MAX_WORDS);
}

/**
 * The hits that declare what was searched for, exact names first. `parsedName` gives what a parser found
 * declared on a hit's line, for the languages that declare without a keyword.
 */
export function definitionsAmong(
  hits: readonly Hit[],
  words: readonly string[],
  parsedName: (hit: Hit) => string | undefined,
): Hit[] {
  const byMatch = groupBy(hits, (hit) => {
    const start = hit.text.slice(0, 300);
    const [, keyword = '', name = parsedName(hit)] = DECLARATION.exec(start) ?? VARIABLE.exec(start) ?? [];
    if (!name) return 'none';
    if (words.includes(keyword) || words.includes(name.toLowerCase())) return 'exact';
    const isNear = words.length === 0 || words.some((word) => name.toLowerCase().includes(word));
    return isNear && !isTestPath(hit.path) ? 'near' : 'none';
  });
  const [exact = [], near = []] = [byMatch.get('exact'), byMatch.get('near')];
  return exact.length > 0 ? [...exact, ...near.slice(0, MAX_NEAR_NAMES)] : near;
}

/** Hits with distinct text: code before comments and tests, and a file's first before any file's second. */
export function byInterest(hits: readonly Hit[]): Hit[] {
  const ranked = [...groupBy(hits, (hit) => hit.path)].flatMap(([path, inFile]) => {
    const penalty = isTestPath(path) ? 4 : 0;
    const code = inFile.filter((hit) => !ASIDE_TEXT.test(hit.text));
    const asides = inFile.filter((hit) => ASIDE_TEXT.test(hit.text));
    return [
      ...code.map((hit, index) => ({ hit, rank: penalty + index })),
      ...asides.map((hit, index) => ({ hit, rank: penalty + 3 + code.length + index })),
    ];
  });
  const sorted = ranked.sort((a, b) => a.rank - b.rank).map(({ hit }) => hit);
  return [...groupBy(sorted, (hit) => hit.text.trim()).values()].flatMap((same) => same[0] ?? []);
}

/** A hit's text without its indentation. Given `words`, a long line is cut down to the first of them. */
export function textRow(hit: Hit, lines: readonly string[], lead: string, words?: readonly string[]): Row {
  const end = lines[hit.line - 1]?.length ?? 0;
  const text = hit.text.trimStart();
  const start = end - text.length;
  if (!words || text.length <= EXCERPT_LENGTH)
    return { kind: 'excerpt', line: hit.line, from: start, to: end, prefix: lead };
  const lower = text.toLowerCase();
  const places = words.map((word) => lower.indexOf(word)).filter((place) => place >= 0);
  const place = places.length > 0 ? Math.min(...places, text.length) : 0;
  const skipped = place > EXCERPT_LENGTH - LEAD_LENGTH ? place - LEAD_LENGTH : 0;
  const from = end - text.slice(skipped).trimStart().length;
  const to = Math.min(end, from + EXCERPT_LENGTH);
  return { kind: 'excerpt', line: hit.line, from, to, prefix: skipped > 0 ? `${lead}…` : lead };
}
