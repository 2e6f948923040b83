// Reads the lines of grep, rg, git grep and the Grep tool as hits, in any of their layouts.
import { baseName } from '../../base/paths.ts';
import { isToolMessage, type LineKind } from '../sections.ts';

export interface SearchHint {
  /** The one file searched, if just one. */
  path?: string | undefined;
  hasLineNumbers?: boolean | undefined;
}

export interface Hit {
  /** Its line in the output. */
  line: number;
  path: string;
}

const MAX_PATH_LENGTH = 1024;
/** A context line's path ends at one of its first few `-12-`. */
const MAX_SPLITS = 8;
const BARE_LINE = /^([1-9]\d{0,8})([-:=])/;
/** What a compiler prints after `path:line:`. In a chain it looks like a hit, and must not be counted as one. */
const DIAGNOSTIC = /^(?:\d+: [^\s*]| (?:fatal error|error|warning|note)\b)/;

/** Tells a path, with or without a drive or revision, from a time, a message or a piece of code. */
function isPath(text: string): boolean {
  if (text.length > MAX_PATH_LENGTH || !/\p{L}/u.test(text)) return false;
  if (/^\s|\s$|[\t"<>|*]|: |:\/\/|^\d+:|(?:[ [:]|\dT)\d\d?$|\.[a-z]{1,5}:/.test(text)) return false;
  return !text.includes(' ') || /\.\w{1,12}$|[/\\][^ /\\]+$/.test(text.slice(-200));
}

/** A line of the form `path:12:text`. */
function numberedHit(text: string, line: number): (Hit & { text: string }) | undefined {
  const match = /:[1-9]\d{0,8}:/.exec(text.slice(0, MAX_PATH_LENGTH));
  const path = text.slice(0, match?.index);
  if (!match || !isPath(path)) return undefined;
  return { line, path, text: text.slice(match.index + match[0].length) };
}

/** `path:12:hit` and `path-13-context`. */
function readPrefixed(lines: readonly string[]): LineKind<Hit>[] {
  const candidates = lines.map((text, index) => numberedHit(text, index + 1));
  // By name alone, since the Grep tool prints a file's hits under a relative path and its context under an absolute one.
  const names = new Set(candidates.flatMap((hit) => (hit ? baseName(hit.path) : [])));
  const isContext = (text: string): boolean => {
    let splits = 0;
    for (const { index } of text.matchAll(/([-=])(?=[1-9]\d{0,8}\1)/g)) {
      if (names.has(baseName(text.slice(0, index))) && isPath(text.slice(0, index))) return true;
      if (++splits === MAX_SPLITS) break;
    }
    return false;
  };
  const hits = candidates.filter((hit) => hit !== undefined);
  const hasColumns = hits.filter(({ text }) => /^\d+:/.test(text) && !DIAGNOSTIC.test(text)).length > hits.length / 2;
  return lines.map((text, index) => {
    const hit = candidates[index];
    if (isToolMessage(text)) return 'aside';
    if (isContext(hit?.path ?? text.slice(0, MAX_PATH_LENGTH))) return 'filler';
    if (!hit) return readOther(text);
    return !hasColumns && DIAGNOSTIC.test(hit.text) ? 'aside' : hit;
  });
}

/** The one path searched may be a folder, whose files then have headings. */
function isWithin(searched: string | undefined, path: string): boolean {
  if (!searched || searched === '.' || path === searched) return true;
  return path.startsWith(searched) && /[/\\]/.test(path.slice(searched.length - 1, searched.length + 1));
}

/** `12:hit` and `13-context`, under a heading or from the one file searched. */
function readBare(lines: readonly string[], onlyPath: string | undefined): LineKind<Hit>[] {
  let path = onlyPath;
  let previous = 0;
  return lines.map((text, index) => {
    const match = BARE_LINE.exec(text);
    const number = Number(match?.[1]);
    const isHeading = (!match || (match[2] !== ':' && !lines[index - 1])) && BARE_LINE.test(lines[index + 1] ?? '');
    if (isHeading && isPath(text) && isWithin(onlyPath, text)) {
      [path, previous] = [text, 0];
      return 'filler';
    }
    if (match && path && number >= previous) {
      previous = number;
      return match[2] === ':' ? { line: index + 1, path } : 'filler';
    }
    const reading = readOther(text);
    if (reading === 'foreign') [path, previous] = [onlyPath, 0];
    return reading;
  });
}

/** `path:hit`. Context lines cannot be told from other text here, so a search with context is left alone. */
function readUnnumbered(lines: readonly string[]): LineKind<Hit>[] {
  if (lines.includes('--')) return [];
  return lines.map((text, index) => {
    const match = /^((?:[A-Za-z]:(?=[/\\])|[\w/~^-]+:(?=[^\s:]+\.\w+:))?[^:]+):/.exec(text.slice(0, MAX_PATH_LENGTH));
    const path = match?.[1] ?? '';
    // `test_a.py::test_b` is the name of a test.
    if (isToolMessage(text) || !isPath(path) || text.startsWith('::', path.length)) return readOther(text);
    if (/[./\\]|file$/.test(path)) return { line: index + 1, path };
    return 'aside';
  });
}

function readOther(text: string): 'filler' | 'aside' | 'foreign' {
  if (text === '--' || !text.trim()) return 'filler';
  return isToolMessage(text) || text.includes(': binary file matches') ? 'aside' : 'foreign';
}

/** Reads the lines in whichever of the search programs' layouts explains most of them. */
export function readHits(lines: readonly string[], hint: SearchHint): LineKind<Hit>[] {
  const unexplained = (readings: LineKind<Hit>[]): number => readings.filter((one) => one === 'foreign').length;
  if (hint.hasLineNumbers !== false) {
    const [prefixed, bare] = [readPrefixed(lines), readBare(lines, hint.path)];
    const best = unexplained(bare) < unexplained(prefixed) ? bare : prefixed;
    if (hint.hasLineNumbers || unexplained(best) < lines.length / 2) return best;
  }
  return readUnnumbered(lines);
}
