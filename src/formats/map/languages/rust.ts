// How to outline Rust.
import type { Language } from '../languages.ts';

export const rust: Language = {
  files: '.rs',
  wasm: 'tree-sitter-rust/tree-sitter-rust.wasm',
  nodes: {
    import: 'use_declaration extern_crate_declaration',
    namespace: 'foreign_mod_item',
    type: 'mod_item struct_item enum_item union_item trait_item impl_item',
    function: 'function_item function_signature_item',
    value: 'const_item static_item type_item associated_type macro_definition field_declaration enum_variant',
    body: 'block',
    call: 'call_expression',
    lambda: 'closure_expression',
    nameless: 'impl_item',
    decorator: 'attribute_item',
  },
};
