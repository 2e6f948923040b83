// How to outline Scala.
import type { Language } from '../languages.ts';

export const scala: Language = {
  files: '.scala .sc .sbt .mill',
  wasm: 'tree-sitter-scala/tree-sitter-scala.wasm',
  nodes: {
    import: 'import_declaration',
    namespace: 'package_clause package_object',
    type: 'class_definition object_definition trait_definition enum_definition given_definition extension_definition',
    function: 'function_definition function_declaration',
    value: 'val_definition var_definition val_declaration var_declaration type_definition enum_case_definitions',
    nameless: 'package_clause extension_definition enum_case_definitions',
    decorator: 'annotation',
    call: 'call_expression infix_expression',
    lambda: 'block case_block colon_argument lambda_expression',
  },
};
