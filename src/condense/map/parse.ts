import { setFlagsFromString } from 'node:v8';
import type { Node, Parser } from 'web-tree-sitter';
import type { Aids } from '../result.ts';
import type { Grammar } from './syntaxes.ts';

/** Many times what the largest page of a Read needs, and well inside a hook's time. */
const PARSE_DEADLINE_MS = 3000;

type Grammars = Pick<Aids, 'readGrammar'>;

let runtime: Promise<typeof import('web-tree-sitter')> | undefined;
const parsers = new Map<Grammar, Promise<Parser>>();

async function loadRuntime({ readGrammar }: Grammars): Promise<typeof import('web-tree-sitter')> {
  // Otherwise V8 optimises the grammar in the background, and the process waits seconds for that to exit.
  setFlagsFromString('--no-wasm-tier-up');
  setFlagsFromString('--no-wasm-dynamic-tiering');
  const treeSitter = await import('web-tree-sitter');
  await treeSitter.Parser.init({ wasmBinary: readGrammar('web-tree-sitter') });
  return treeSitter;
}

async function loadParser(grammar: Grammar, aids: Grammars): Promise<Parser> {
  runtime ??= loadRuntime(aids);
  const { Language, Parser } = await runtime;
  return new Parser().setLanguage(await Language.load(aids.readGrammar(grammar)));
}

/** Parses `text` and hands the tree's root to `read`. The tree is freed afterwards, so no node may outlive `read`. */
export async function withTree<T>(grammar: Grammar, text: string, aids: Grammars, read: (root: Node) => T): Promise<T> {
  const loading = parsers.get(grammar) ?? loadParser(grammar, aids);
  parsers.set(grammar, loading);
  const parser = await loading;
  const deadline = performance.now() + PARSE_DEADLINE_MS;
  const tree = parser.parse(text, null, { progressCallback: () => performance.now() > deadline });
  if (!tree) {
    // A parser that was stopped would resume this text at its next call.
    parser.reset();
    throw new Error(`Parsing as ${grammar} passed its deadline of ${PARSE_DEADLINE_MS} ms`);
  }
  try {
    return read(tree.rootNode);
  } finally {
    tree.delete();
  }
}
