// Parses a file with tree-sitter, and reads the nodes of its tree.
import { setFlagsFromString } from 'node:v8';
import type { Node, Parser, Tree } from 'web-tree-sitter';
import type { LineRange } from '../../base/ranges.ts';
import { valueFor } from '../../base/sums.ts';
import type { Workspace } from '../../conversation/workspace.ts';
import { type Language, type NamedLanguage, type NodeClass, ROLES } from './languages.ts';

/** Many times what the largest page of a Read needs, and well inside a hook's time. */
const PARSE_DEADLINE_MS = 3000;

/** With these on, V8 optimises a grammar in the background, and the process waits seconds for that to exit. */
const TIERING_FLAGS = ['wasm-tier-up', 'wasm-dynamic-tiering'];

export type Grammars = Pick<Workspace, 'readGrammar'>;

/** A parsed file. The parser may have seen a tidied copy, with the same offsets; labels come from `text`. */
export interface ParsedFile {
  language: Language;
  text: string;
  lines: readonly string[];
  hasErrors: boolean;
  /** Set during the walk, when an error costs a row. */
  lostRows?: boolean;
  roleOf(type: string): (typeof ROLES)[number] | undefined;
  is(node: Node, nodeClass: NodeClass): boolean;
}

let runtime: ReturnType<typeof loadRuntime> | undefined;
const parsers = new Map<string, Promise<Parser>>();
let runningParses = 0;

/** The flags go back afterwards, because Node cannot use its modules' code cache while any is changed. */
async function withoutTiering<T>(work: () => Promise<T>): Promise<T> {
  if (runningParses++ === 0) for (const flag of TIERING_FLAGS) setFlagsFromString(`--no-${flag}`);
  try {
    return await work();
  } finally {
    if (--runningParses === 0) for (const flag of TIERING_FLAGS) setFlagsFromString(`--${flag}`);
  }
}

async function loadRuntime({ readGrammar }: Grammars): Promise<typeof import('web-tree-sitter')> {
  const [wasmBinary, library] = await Promise.all([readGrammar('web-tree-sitter'), import('web-tree-sitter')]);
  await library.Parser.init({ wasmBinary });
  return library;
}

/** The grammar is unpacked while the runtime starts. */
async function loadParser(grammar: string, grammars: Grammars): Promise<Parser> {
  runtime ??= loadRuntime(grammars);
  const [{ Language, Parser }, wasm] = await Promise.all([runtime, grammars.readGrammar(grammar)]);
  return new Parser().setLanguage(await Language.load(wasm));
}

function parseInTime(parser: Parser, text: string, grammar: string): Tree {
  const deadline = Date.now() + PARSE_DEADLINE_MS;
  const tree = parser.parse(text, null, { progressCallback: () => Date.now() > deadline });
  if (tree) return tree;
  // A parser that was stopped would resume this text at its next call.
  parser.reset();
  throw new Error(`Parsing as ${grammar} passed its deadline of ${PARSE_DEADLINE_MS} ms`);
}

/** Parses `lines` and hands the tree's root to `read`. The tree is freed afterwards, so no node may outlive `read`. */
export const withTree = <T>(
  language: NamedLanguage,
  lines: readonly string[],
  grammars: Grammars,
  read: (root: Node, source: ParsedFile) => T,
): Promise<T> =>
  withoutTiering(async () => {
    const { name, nodes = {}, tidy } = language;
    const loading = valueFor(parsers, name, () => loadParser(name, grammars));
    const tree = parseInTime(await loading, `${(tidy?.(lines) ?? lines).join('\n')}\n`, name);
    const classes = new Map(Object.entries(nodes).map(([key, types]) => [key, new Set(types.split(' '))]));
    try {
      return read(tree.rootNode, {
        language,
        text: `${lines.join('\n')}\n`,
        lines,
        hasErrors: tree.rootNode.hasError,
        roleOf: (type) => ROLES.find((role) => classes.get(role)?.has(type)),
        is: (node, nodeClass) => classes.get(nodeClass)?.has(node.type) === true,
      });
    } finally {
      tree.delete();
    }
  });

export const nodeText = (node: Node, source: ParsedFile): string => source.text.slice(node.startIndex, node.endIndex);

export const firstLineOf = (node: Node, source: ParsedFile): string => nodeText(node, source).split('\n', 1)[0] ?? '';

export const isComment = (node: Node): boolean => node.type.endsWith('comment');

/** A node's lines. Some grammars end a node after its newline. */
export function nodeRange(node: Node): LineRange {
  const start = node.startPosition.row + 1;
  const { row, column } = node.endPosition;
  return { start, end: Math.max(start, column === 0 ? row : row + 1) };
}

/** The last line of code in a node. Where indentation can close a block, grammars take in the comments after it. */
export function lastCodeLine(node: Node, lines: readonly string[]): number {
  const { end } = nodeRange(node);
  if (/^\s*[^#/*\s]/.test(lines[end - 1]?.slice(0, node.endPosition.column || undefined) ?? '')) return end;
  let last = node;
  for (;;) {
    let child = last.lastChild;
    while (child && isComment(child)) child = child.previousSibling;
    // The text of a YAML block scalar is no child of it.
    if (!child || last.type === 'block_scalar') return nodeRange(last).end;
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
