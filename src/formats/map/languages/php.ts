// How to outline PHP.
import type { Language } from '../languages.ts';

export const php: Language = {
  files: '.php .phtml #!php',
  wasm: 'tree-sitter-php/tree-sitter-php.wasm',
  nodes: {
    import: 'namespace_use_declaration',
    wrapper: 'expression_statement',
    namespace: 'namespace_definition',
    type: 'class_declaration interface_declaration trait_declaration enum_declaration',
    function: 'function_definition method_declaration',
    value: 'const_declaration property_declaration enum_case',
    declarator: 'const_element property_element',
    decorator: 'attribute_list',
    call: 'function_call_expression member_call_expression scoped_call_expression',
    lambda: 'arrow_function anonymous_function',
  },
};
