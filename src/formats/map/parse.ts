import { setFlagsFromString } from 'node:v8';
import type { Node, Parser, Tree } from 'web-tree-sitter';
import type { Workspace } from '../../conversation/workspace.ts';
import type { Grammar } from './syntaxes.ts';

/** Many times what the largest page of a Read needs, and well inside a hook's time. */
const PARSE_DEADLINE_MS = 3000;

/** With these on, V8 optimises a grammar in the background, and the process waits seconds for that to exit. */
const TIERING_FLAGS = ['wasm-tier-up', 'wasm-dynamic-tiering'];

type Grammars = Pick<Workspace, 'readGrammar'>;

let runtime: Promise<void> | undefined;
const parsers = new Map<Grammar, Promise<Parser>>();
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

async function loadParser(grammar: Grammar, { readGrammar }: Grammars): Promise<Parser> {
  const { Language, Parser } = await import('web-tree-sitter');
  runtime ??= Parser.init({ wasmBinary: readGrammar('web-tree-sitter') });
  await runtime;
  return new Parser().setLanguage(await Language.load(readGrammar(grammar)));
}

function parseInTime(parser: Parser, text: string, grammar: Grammar): Tree {
  const deadline = Date.now() + PARSE_DEADLINE_MS;
  const tree = parser.parse(text, null, { progressCallback: () => Date.now() > deadline });
  if (tree) return tree;
  // A parser that was stopped would resume this text at its next call.
  parser.reset();
  throw new Error(`Parsing as ${grammar} passed its deadline of ${PARSE_DEADLINE_MS} ms`);
}

/** Parses `text` and hands the tree's root to `read`. The tree is freed afterwards, so no node may outlive `read`. */
export const withTree = <T>(grammar: Grammar, text: string, workspace: Grammars, read: (root: Node) => T): Promise<T> =>
  withoutTiering(async () => {
    const loading = parsers.get(grammar) ?? loadParser(grammar, workspace);
    parsers.set(grammar, loading);
    const tree = parseInTime(await loading, text, grammar);
    try {
      return read(tree.rootNode);
    } finally {
      tree.delete();
    }
  });
