// How to outline Java.
import type { Language } from '../languages.ts';

export const java: Language = {
  files: '.java',
  wasm: 'tree-sitter-java/tree-sitter-java.wasm',
  nodes: {
    import: 'import_declaration',
    wrapper: 'expression_statement',
    transparent: 'enum_body_declarations',
    namespace: 'package_declaration module_declaration',
    type: 'class_declaration interface_declaration enum_declaration record_declaration annotation_type_declaration',
    function:
      'method_declaration constructor_declaration compact_constructor_declaration annotation_type_element_declaration',
    value: 'field_declaration constant_declaration enum_constant',
    call: 'method_invocation',
    lambda: 'lambda_expression',
    nameless: 'package_declaration',
    decorator: 'annotation marker_annotation',
  },
};
