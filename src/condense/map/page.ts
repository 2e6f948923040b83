import type { Node } from 'web-tree-sitter';
import type { Aids } from '../result.ts';
import { splitLines } from '../text.ts';
import type { Entry, Outline } from './entry.ts';
import { grammarOf, languageOf } from './languages.ts';
import { outlineOf } from './outline.ts';
import { withTree } from './parse.ts';

/** A file's lines from its first on: all of them, or the first page of `totalLines`. */
export interface Page {
  path: string;
  lines: readonly string[];
  totalLines: number;
}

/** Past this, parsing the rest of a file takes longer than the true end of one declaration is worth. */
const MAX_WHOLE_LENGTH = 200_000;
const MAX_DROPPED_LINES = 200;
const MAX_OPEN_BRACKETS = 60;

const CLOSERS: Record<string, string> = { '{': '}', '(': ')', '[': ']', '${': '}', do: 'end' };
const RUBY_OPENER = /^(class|module|def|if|unless|case|begin|while|until)$/;
const STATEMENT_END = /^(?!\*|\/[/*]|#)(.*[;}\]]|.*[}\]]\)?,?|end)$/;

/** All the file's lines, if the file on disk is the one that the page came from. */
export function wholeFile(
  { path, lines, totalLines }: Page,
  aids: Aids,
  maxLength: number,
): readonly string[] | undefined {
  if (totalLines <= lines.length) return lines;
  const text = aids.readFile(path);
  if (text === undefined || text.length > maxLength) return undefined;
  const whole = splitLines(text);
  // Trimming sets aside a byte order mark, and the host may have cut the last line short.
  return lines.every((line, index) => whole[index]?.trim().startsWith(line.trim())) ? whole : undefined;
}

/** What would close all that is still open at the end of a text, innermost first. */
function closersOf(root: Node, lines: readonly string[], isRuby: boolean): string[] {
  const open: string[] = [];
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    const { type, startPosition } = node;
    if (node.isMissing) continue;
    if (node.childCount > 0) {
      // A node without errors closes whatever it opens.
      if (node.hasError) for (const child of node.children.reverse()) pending.push(child);
    } else if (type === 'string_start') open.push(node.text.replace(/^\w+/, ''));
    else if (type === 'string_end' || type === open.at(-1)) open.pop();
    else if (CLOSERS[type] && (isRuby || type !== 'do')) open.push(CLOSERS[type]);
    else if (isRuby && RUBY_OPENER.test(type) && lines[startPosition.row]?.trim().startsWith(type)) open.push('end');
  }
  return open.slice(0, MAX_OPEN_BRACKETS).reverse();
}

/** Drops what starts past the page, and gives no end to what reaches `openLine`. */
function onPage(entries: readonly Entry[], lastLine: number, openLine: number): Entry[] {
  return entries
    .filter(({ start }) => start <= lastLine)
    .map((entry) => ({
      ...entry,
      end: entry.end >= openLine ? Number.POSITIVE_INFINITY : entry.end,
      children: onPage(entry.children, lastLine, openLine),
    }));
}

/** Outlines a page with nothing known of what follows, by closing its brackets after its last whole statement. */
async function outlineCutPage({ path, lines }: Page, aids: Aids): Promise<Outline | undefined> {
  const language = languageOf(path, lines[0]);
  const grammar = grammarOf(language);
  const hasNoClosers = language === 'python' || language === 'yaml' || language === 'markdown';
  const isLast = (line: string): boolean => (hasNoClosers ? /^[^#]/ : STATEMENT_END).test(line.trim());
  const lastWhole = lines.findLastIndex(isLast) + 1;
  const kept =
    language !== 'markdown' && lines.length - lastWhole < MAX_DROPPED_LINES ? lines.slice(0, lastWhole) : [...lines];
  const closers = grammar
    ? await withTree(grammar, kept.join('\n'), aids, (root) => closersOf(root, kept, grammar === 'ruby'))
    : [];
  if (grammar === 'json') kept.push(kept.pop()?.replace(/,\s*$/, '') ?? '');
  const outline = await outlineOf(path, [...kept, ...closers], aids);
  const openLine = hasNoClosers ? lastWhole : kept.length + 1;
  return outline && { ...outline, entries: onPage(outline.entries, kept.length, openLine) };
}

/** The outline of a page. An entry that the page cuts ends past it: at its true end, or at infinity if that is unknown. */
export async function outlinePage(page: Page, aids: Aids): Promise<Outline | undefined> {
  const whole = wholeFile(page, aids, MAX_WHOLE_LENGTH);
  const outline = await (whole ? outlineOf(page.path, whole, aids) : outlineCutPage(page, aids));
  if (!outline) return undefined;
  const entries = onPage(outline.entries, page.lines.length, Number.POSITIVE_INFINITY);
  return { ...outline, entries, imports: outline.imports.filter(({ end }) => end <= page.lines.length) };
}
