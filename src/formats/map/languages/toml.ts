// How to outline TOML.
import type { Node } from 'web-tree-sitter';
import { shortened } from '../../../base/text.ts';
import { type OutlineEntry, oneLine } from '../entry.ts';
import type { Language } from '../languages.ts';
import { hidesCode } from '../soundness.ts';
import { firstLineOf, isComment, nodeRange, type ParsedFile } from '../tree.ts';

const MAX_ROW_LENGTH = 80;

/** Tables and their keys. One of an array of tables, such as a lock file's package, goes by its name and version. */
function entriesIn(parent: Node, source: ParsedFile): OutlineEntry[] {
  return parent.namedChildren.flatMap((node): OutlineEntry[] => {
    if (!source.is(node, 'section')) return node.isError ? entriesIn(node, source) : [];
    const { start } = nodeRange(node);
    // A table takes in the comments before the next one.
    const { end } = nodeRange(node.namedChildren.findLast((child) => !isComment(child)) ?? node);
    const head = shortened(oneLine(firstLineOf(node, source)), MAX_ROW_LENGTH);
    const children = node.type === 'pair' ? [] : entriesIn(node, source);
    const valueAt = (key: RegExp) => children.find(({ name }) => key.test(name))?.signature.replace(/^.*?= ?/, '');
    const own = node.type === 'table_array_element' ? valueAt(/^(name|id)$/) : undefined;
    const name = own ?? (node.type === 'pair' ? head.replace(/ ?=.*/, '') : head);
    const version = own && valueAt(/^version$/);
    const signature = [head, own, version].filter(Boolean).join(' … ');
    return [{ kind: 'section', name, signature, start, end, children: version ? [] : children }];
  });
}

export const toml: Language = {
  files: '.toml cargo.lock uv.lock poetry.lock pdm.lock pipfile',
  wasm: '@tree-sitter-grammars/tree-sitter-toml/tree-sitter-toml.wasm',
  nodes: { section: 'table table_array_element pair' },
  walk(root, source) {
    const { hasErrors } = source;
    const entries = entriesIn(root, source);
    return { entries, imports: [], hasErrors, lostRows: hasErrors && hidesCode(root, entries, source) };
  },
};
