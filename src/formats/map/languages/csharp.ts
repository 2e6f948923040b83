// How to outline C#.
import type { Language } from '../languages.ts';
import { withoutConditionals } from './c.ts';

export const csharp: Language = {
  files: '.cs .csx',
  wasm: 'tree-sitter-c-sharp/tree-sitter-c_sharp.wasm',
  tidy: withoutConditionals,
  nodes: {
    import: 'using_directive extern_alias_directive',
    wrapper: 'global_statement expression_statement',
    namespace: 'namespace_declaration file_scoped_namespace_declaration',
    type: 'class_declaration struct_declaration interface_declaration enum_declaration record_declaration',
    function:
      'method_declaration constructor_declaration destructor_declaration operator_declaration indexer_declaration ' +
      'conversion_operator_declaration local_function_statement delegate_declaration',
    value: 'field_declaration property_declaration event_declaration event_field_declaration',
    body: 'accessor_list block',
    declarator: 'variable_declaration variable_declarator',
    decorator: 'attribute_list',
    call: 'invocation_expression',
    lambda: 'lambda_expression',
  },
};
