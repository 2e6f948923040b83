// How to outline Go.
import type { Language } from '../languages.ts';

export const go: Language = {
  files: '.go',
  wasm: 'tree-sitter-go/tree-sitter-go.wasm',
  nodes: {
    import: 'import_spec',
    wrapper: 'expression_statement',
    transparent: 'import_declaration import_spec_list var_spec_list',
    namespace: 'package_clause const_declaration var_declaration type_declaration',
    type: 'type_spec type_alias',
    function: 'function_declaration method_declaration method_elem',
    value: 'const_spec var_spec field_declaration',
    body: 'field_declaration_list',
    nameless: 'package_clause',
    call: 'call_expression',
    lambda: 'func_literal',
    typeValue: 'interface_type struct_type',
  },
};
