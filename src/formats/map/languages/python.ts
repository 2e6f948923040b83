// How to outline Python.
import type { Language } from '../languages.ts';

export const python: Language = {
  files: '.py .pyi .pyw .bzl sconstruct sconscript #!python #!pypy',
  wasm: 'tree-sitter-python/tree-sitter-python.wasm',
  isIndented: true,
  nodes: {
    import: 'import_statement import_from_statement future_import_statement',
    wrapper: 'decorated_definition expression_statement',
    type: 'class_definition',
    function: 'function_definition',
    value: 'assignment type_alias_statement pair',
    decorator: 'decorator',
    table: 'dictionary',
  },
};
