import type { Node } from 'web-tree-sitter';
import type { LineRange } from '../../base/ranges.ts';
import type { Grammar, Role } from './syntaxes.ts';

/** A parsed file. The parser may have seen a tidied copy, with the same offsets; labels come from `text`. */
export interface Source {
  grammar: Grammar;
  roles: ReadonlyMap<string, Role>;
  text: string;
  lines: readonly string[];
  hasErrors: boolean;
}

export const textOf = (node: Node, source: Source): string => source.text.slice(node.startIndex, node.endIndex);

export const isComment = (node: Node): boolean => node.type.endsWith('comment');

/** A node's lines. Some grammars end a node after its newline. */
export function linesOf(node: Node): LineRange {
  const start = node.startPosition.row + 1;
  const { row, column } = node.endPosition;
  return { start, end: Math.max(start, column === 0 ? row : row + 1) };
}

/** The last line of code in a node. Where indentation closes a block, grammars take in the comments after it. */
export function lastCodeLine(node: Node, lines: readonly string[]): number {
  const { end } = linesOf(node);
  if (/^\s*[^#\s]/.test(lines[end - 1] ?? '')) return end;
  let last = node;
  for (;;) {
    let child = last.lastChild;
    while (child && isComment(child)) child = child.previousSibling;
    // The text of a YAML block scalar is no child of it.
    if (!child || last.type === 'block_scalar') return linesOf(last).end;
    last = child;
  }
}

/** The first of these fields that the node has. */
export function fieldOf(node: Node, ...fields: string[]): Node | undefined {
  for (const field of fields) {
    const child = node.childForFieldName(field);
    if (child) return child;
  }
  return undefined;
}

export const childOfType = (node: Node, types: RegExp): Node | undefined =>
  node.namedChildren.find((child) => types.test(child.type));
