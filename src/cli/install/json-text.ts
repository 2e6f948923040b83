// Edits JSON as text, so that its layout and comments stay.
import { type Node, parseTree } from 'jsonc-parser/lib/esm/main.js';
import { parseJsonc } from '../../config/settings.ts';

// jsonc-parser's own `modify` lays out the lines around an edit afresh. These edits only ever add text or take the
// same text away, so that undoing one gives the file's bytes back.

/** The syntax tree of JSON with comments; nothing if it holds no value. It throws where the text does not parse. */
export function treeOf(text: string): Node | undefined {
  parseJsonc(text);
  return parseTree(text.replace(/^\uFEFF/, ' '), [], { allowTrailingComma: true, allowEmptyContent: true });
}

/** The value of an object's key. Of two with one name the hosts read the last. */
export const memberOf = (object: Node | undefined, key: string): Node | undefined =>
  object?.type === 'object'
    ? object.children?.findLast(({ children }) => children?.[0]?.value === key)?.children?.[1]
    : undefined;

export const eolOf = (text: string): string => (text.includes('\r\n') ? '\r\n' : '\n');

const COMMENTS = /\/\/[^\r\n]*|\/\*.*?\*\//gs;

const endOf = ({ offset, length }: Node): number => offset + length;
const splice = (text: string, start: number, end: number, insert = ''): string =>
  text.slice(0, start) + insert + text.slice(end);
const indentAt = (text: string, offset: number): string =>
  text.slice(text.lastIndexOf('\n', offset) + 1, offset).match(/^[ \t]*/)?.[0] ?? '';

/** What stands between a container's brackets. */
export const innerOf = (text: string, container: Node): string =>
  text.slice(container.offset + 1, endOf(container) - 1);

export const withInner = (text: string, container: Node, inner: string): string =>
  splice(text, container.offset + 1, endOf(container) - 1, inner);

/** The offset of the comma in a stretch that holds no value, or -1. */
function commaIn(text: string, start: number, end: number): number {
  const index = text
    .slice(start, end)
    .replace(COMMENTS, (comment) => ' '.repeat(comment.length))
    .indexOf(',');
  return index < 0 ? -1 : start + index;
}

/** Adds a last item to an array, or with `key` to an object, laid out as its neighbours are. */
export function appendTo(text: string, container: Node, value: unknown, key?: string): string {
  const inner = innerOf(text, container);
  const last = container.children?.at(-1);
  const isBare = inner.trim() === '';
  const isOneLine = isBare ? Boolean(container.parent) && !text.trim().includes('\n') : !inner.includes('\n');
  const unit = text.match(/\n([ \t]+)"/)?.[1] ?? '  ';
  const outer = indentAt(text, container.offset);
  const isLastOnOwnLine = last && text.slice(container.offset, last.offset).includes('\n');
  const newline = eolOf(text) + (isLastOnOwnLine ? indentAt(text, last.offset) : outer + unit);
  const json = isOneLine ? JSON.stringify(value) : JSON.stringify(value, null, unit).replaceAll('\n', newline);
  const item = key === undefined ? json : `${JSON.stringify(key)}: ${json}`;
  if (isBare) return withInner(text, container, isOneLine ? item : newline + item + eolOf(text) + outer);

  const at = container.offset + 1 + inner.trimEnd().length;
  const hasTrailingComma = last && commaIn(text, endOf(last), at) >= 0;
  const added = splice(text, at, at, `${isOneLine ? ' ' : newline}${item}${hasTrailingComma ? ',' : ''}`);
  return last && !hasTrailingComma ? splice(added, endOf(last), endOf(last), ',') : added;
}

/** Takes a value out of its array or object, with its key, its comma and the white space before it. */
export function removeValue(text: string, value: Node): string {
  const item = value.parent?.type === 'property' ? value.parent : value;
  const container = item.parent;
  if (!container?.children) return text;
  const index = container.children.indexOf(item);
  const [previous, next] = [container.children[index - 1], container.children[index + 1]];
  const gapStart = previous ? endOf(previous) : container.offset + 1;
  const gap = text.slice(gapStart, item.offset).trimEnd();

  const commaAfter = commaIn(text, endOf(item), next?.offset ?? endOf(container));
  const rest = commaAfter < 0 ? text : splice(text, commaAfter, commaAfter + 1);
  const comment = gap.match(COMMENTS)?.at(-1);
  // Without its newline, a comment would swallow what follows on the item's line.
  const endsComment =
    comment?.startsWith('//') && gap.endsWith(comment) && !/^[ \t]*\r?\n/.test(rest.slice(endOf(item)));
  const removed = splice(rest, endsComment ? item.offset : gapStart + gap.length, endOf(item));
  const commaBefore = commaAfter < 0 ? commaIn(text, gapStart, item.offset) : -1;
  return commaBefore < 0 ? removed : splice(removed, commaBefore, commaBefore + 1);
}
