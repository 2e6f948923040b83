// Walks the tree of a source file for what it declares.

import type { Node } from 'web-tree-sitter';
import type { LineRange } from '../../base/ranges.ts';
import { type Declaration, headOf, isRequire, readDeclaration, readTitledCall, unwrap } from './declaration.ts';
import { LONG_BODY_LINES, lineCount, type Outline, type OutlineEntry, oneLine, shortened } from './entry.ts';
import { isSound } from './soundness.ts';
import { isComment, lastCodeLine, linesOf, type Source, textOf } from './tree.ts';

/** Inside a body, anything shorter gets no row. */
const MIN_INNER_LINES = 2;
const MIN_BLOCK_LINES = 3;
const MAX_NODE_DEPTH = 40;
const MAX_BLOCK_NAME_LENGTH = 48;

const STATEMENT_LIST = /^(\w*block|\w*body|body_statement|statement_list|compound_statement|statements|do_group|then)$/;
/** Saves walking a short statement that cannot hold a function. */
const DEFINES = /=>|\b(function|func|def|do)\b/;
const SUITE = /^[\w.]{0,20}(describe|context|suite|feature|shared_)/;

interface WalkState {
  source: Source;
  imports: LineRange[];
  /** In a file or a type everything declared counts; in a body, only functions and long statements. */
  scope: 'file' | 'type' | 'body';
  depth: number;
}

function childrenOf({ kind, body, signature }: Declaration, range: LineRange, walk: WalkState): OutlineEntry[] {
  if (!body) return [];
  if (kind === 'namespace') return entriesIn(body, walk);
  if (kind === 'type') return entriesIn(body, { ...walk, scope: 'type' });
  // A top-level `if` may define functions.
  const isWorthWalking =
    lineCount(range) >= LONG_BODY_LINES ||
    (kind === 'block' && walk.scope === 'file') ||
    (kind === 'test' && SUITE.test(signature));
  return isWorthWalking ? entriesIn(body, { ...walk, scope: 'body' }) : [];
}

function readBlock(node: Node, source: Source): Declaration {
  const head = headOf(node, undefined, source);
  const signature = /\w/.test(head) ? head : shortened(oneLine(textOf(node, source)), MAX_BLOCK_NAME_LENGTH);
  // `export default { … }`, as a Vue component is.
  const kind = node.type === 'export_statement' && node.lastNamedChild?.type === 'object' ? 'type' : 'block';
  return {
    kind,
    name: shortened(signature, MAX_BLOCK_NAME_LENGTH),
    signature,
    body: kind === 'type' ? (node.lastNamedChild ?? node) : node,
  };
}

/** Rust's attributes and TypeScript's method decorators come before the node, not in it. */
function decoratedStart(siblings: readonly Node[], index: number, start: number, source: Source): number {
  let first = start;
  for (let before = index - 1, node = siblings[before]; node; node = siblings[--before]) {
    if (source.is(node, 'decorator')) first = node.startPosition.row + 1;
    else if (!isComment(node)) break;
  }
  return first;
}

/** An error that starts on a node's last line may be the rest of it, where the parser gave up part-way. */
function touchesError(node: Node): boolean {
  const next = node.nextSibling;
  return node.hasError || (next?.isError === true && next.startPosition.row === node.endPosition.row);
}

function entriesAt(outer: Node, range: LineRange, isStatement: boolean, walk: WalkState): OutlineEntry[] {
  const { source, scope } = walk;
  const node = unwrap(outer, source);
  const { type } = node;
  const role = source.roleOf(type);
  // Only `declare global` wraps a bare block.
  if (role === 'transparent' || type === 'ERROR' || (STATEMENT_LIST.test(type) && node === outer))
    return entriesIn(node, walk);
  if (role === 'import' || (scope === 'file' && isRequire(outer, source))) {
    if (scope === 'file') walk.imports.push(range);
    return [];
  }
  const isLong = lineCount(range) >= (scope === 'body' ? LONG_BODY_LINES : MIN_BLOCK_LINES);
  if (scope === 'body' && !isLong && role !== 'function' && role !== 'type' && !DEFINES.test(textOf(outer, source)))
    return [];
  let declaration =
    role && role !== 'wrapper' ? readDeclaration(outer, node, role, source) : readTitledCall(node, source);
  if (scope === 'body' && !isLong && (declaration?.kind === 'value' || declaration?.kind === 'namespace')) return [];
  const isProse = /string|^text/.test(type);
  if (!declaration && isStatement && isLong && !isProse) declaration = readBlock(outer, source);
  if (!declaration) return scope === 'body' && !isProse ? entriesIn(node, walk) : [];
  const { kind, name, signature } = declaration;
  const end = source.language.isIndented ? lastCodeLine(outer, source.lines) : range.end;
  const entry = { kind, name, signature, start: range.start, end, children: childrenOf(declaration, range, walk) };
  if (source.hasErrors && !isSound(entry, touchesError(outer), source))
    return entry.children.filter((child) => child.kind !== 'block');
  // Go wraps even a lone `type` or `const` in a group.
  const only = kind === 'namespace' && entry.children.length === 1 ? entry.children[0] : undefined;
  return [only?.start === entry.start && only.end === end ? { ...only, signature } : entry];
}

function entriesIn(parent: Node, outside: WalkState): OutlineEntry[] {
  if (outside.depth > MAX_NODE_DEPTH) return [];
  const walk = { ...outside, depth: outside.depth + 1 };
  const isStatementList = parent.type !== 'ERROR' && (walk.scope !== 'body' || STATEMENT_LIST.test(parent.type));
  const siblings = parent.namedChildren;
  return siblings.flatMap((node, index) => {
    // A node's start costs no call into WebAssembly, so the next node's start rules out short ones cheaply.
    const nextRow = siblings[index + 1]?.startPosition.row ?? Number.POSITIVE_INFINITY;
    if (walk.scope === 'body' && nextRow - node.startPosition.row < MIN_INNER_LINES) return [];
    const range = linesOf(node);
    if (
      (walk.scope === 'body' && lineCount(range) < MIN_INNER_LINES) ||
      isComment(node) ||
      walk.source.is(node, 'decorator')
    )
      return [];
    return entriesAt(
      node,
      { ...range, start: decoratedStart(siblings, index, range.start, walk.source) },
      isStatementList,
      walk,
    );
  });
}

export function outlineCode(root: Node, source: Source): Outline {
  const imports: LineRange[] = [];
  const entries = entriesIn(root, { source, imports, scope: 'file', depth: 0 });
  return { entries, imports, hasErrors: source.hasErrors };
}
