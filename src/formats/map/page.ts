import type { Node } from 'web-tree-sitter';
import { splitLines } from '../../base/text.ts';
import type { Workspace } from '../../conversation/workspace.ts';
import type { Entry, Outline } from './entry.ts';
import { grammarOf, languageOf } from './languages.ts';
import { outlineOf } from './outline.ts';
import { parsableText } from './parsable.ts';
import { withTree } from './parse.ts';
import { indentOf } from './soundness.ts';

/** A file's lines from its first on: all of them, or the first page of `totalLines`. */
export interface Page {
  path: string;
  lines: readonly string[];
  totalLines: number;
}

/** Past this, parsing the rest of a file takes longer than the true end of one declaration is worth. */
const MAX_WHOLE_LENGTH = 200_000;
const MAX_DROPPED_LINES = 40;
const MAX_OPEN_BRACKETS = 60;

const CLOSERS = new Map(Object.entries({ '{': '}', '(': ')', '[': ']', '`': '`' }));
const RUBY_OPENER = /^(class|module|def|if|unless|case|begin|while|until)$/;
const CODE = /^(?!\*|\/[/*]|#|$)/;
const STATEMENT_END = /(;|[}\]]\)?,?|^end)$/;

/** All the file's lines, if the file on disk is the one that the page came from. */
export function wholeFile(
  { path, lines, totalLines }: Page,
  workspace: Workspace,
  maxLength: number,
): readonly string[] | undefined {
  if (totalLines <= lines.length) return lines;
  const text = workspace.readFile(path);
  if (text === undefined || text.length > maxLength) return undefined;
  const whole = splitLines(text);
  // Trimming sets aside a byte order mark, and the host may have cut the last line short.
  return lines.every((line, index) => whole[index]?.trim().startsWith(line.trim())) ? whole : undefined;
}

function closerOf(token: Node, line: string, isRuby: boolean): string | undefined {
  const { type } = token;
  if (type === 'string_start') return token.text.replace(/^\w+/, '');
  // After a statement, Ruby's `if` opens nothing.
  if (isRuby && (type === 'do' || (RUBY_OPENER.test(type) && line.trim().startsWith(type)))) return 'end';
  return CLOSERS.get(type);
}

/** The lines that would close all that is still open at the end of a text, innermost first. */
function closersOf(root: Node, lines: readonly string[], isRuby: boolean): string[] {
  const open: string[] = [];
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.isMissing) continue;
    if (node.childCount > 0) {
      // A node without errors closes whatever it opens.
      if (node.hasError) for (const child of node.children.reverse()) pending.push(child);
      continue;
    }
    const line = lines[node.startPosition.row] ?? '';
    const closer = closerOf(node, line, isRuby);
    if (node.type === 'string_end' || node.type === open.at(-1)?.trim()) open.pop();
    else if (closer) open.push(line.slice(0, indentOf(line)) + closer);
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
async function outlineCutPage({ path, lines }: Page, workspace: Workspace): Promise<Outline | undefined> {
  const language = languageOf(path, lines[0]);
  // Without its closing tags, a component's blocks have no known end.
  if (language === 'component') return undefined;
  const grammar = grammarOf(language);
  const hasNoClosers = language === 'python' || language === 'yaml' || language === 'markdown';
  const isCode = (line: string): boolean => (language === 'markdown' ? /\S/ : CODE).test(line.trim());
  const lastCode = lines.findLastIndex(isCode) + 1;
  const lastWhole = lines.findLastIndex((line) => isCode(line) && STATEMENT_END.test(line.trim())) + 1;
  const endsWhole = !hasNoClosers && lastWhole > 0 && lastCode - lastWhole < MAX_DROPPED_LINES;
  const kept = lines.slice(0, endsWhole ? lastWhole : lastCode);
  const closers = grammar
    ? await withTree(grammar, parsableText(grammar, kept), workspace, (root) =>
        closersOf(root, kept, grammar === 'ruby'),
      )
    : [];
  if (grammar === 'json') kept.push(kept.pop()?.replace(/,\s*$/, '') ?? '');
  const outline = await outlineOf(path, [...kept, ...closers], workspace);
  const openLine = endsWhole ? lastWhole + 1 : lastCode;
  return outline && { ...outline, entries: onPage(outline.entries, kept.length, openLine) };
}

/** The outline of a page. An entry that the page cuts ends past it: at its true end, or at infinity if that is unknown. */
export async function outlinePage(page: Page, workspace: Workspace): Promise<Outline | undefined> {
  const whole = wholeFile(page, workspace, MAX_WHOLE_LENGTH);
  const outline = await (whole ? outlineOf(page.path, whole, workspace) : outlineCutPage(page, workspace));
  if (!outline) return undefined;
  const entries = onPage(outline.entries, page.lines.length, Number.POSITIVE_INFINITY);
  return { ...outline, entries, imports: outline.imports.filter(({ end }) => end <= page.lines.length) };
}
