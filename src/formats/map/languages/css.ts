// How to outline CSS.
import type { Language } from '../languages.ts';

export const css: Language = {
  files: '.css',
  wasm: 'tree-sitter-css/tree-sitter-css.wasm',
  nodes: {
    import: 'import_statement',
    type: 'rule_set media_statement supports_statement keyframes_statement scope_statement at_rule',
    body: 'block keyframe_block_list',
  },
};
