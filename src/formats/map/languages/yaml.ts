// How to outline YAML.
import type { Language } from '../languages.ts';

export const yaml: Language = {
  files: '.yaml .yml .clang-format .clang-tidy',
  wasm: '@tree-sitter-grammars/tree-sitter-yaml/tree-sitter-yaml.wasm',
  isData: true,
  isIndented: true,
  nodes: { section: 'block_mapping_pair flow_pair', item: 'block_sequence_item document' },
};
