// JavaScript, TypeScript and TSX, whose grammars share their node types.

import { blank } from '../entry.ts';
import type { Language } from '../languages.ts';

/** Without a semicolon, the grammar reads a generic call signature as type arguments of the line before. */
function withSeparatedSignatures(lines: readonly string[]): string[] {
  let followsType = false;
  return lines.map((line) => {
    const code = line.trim();
    if (/^(\*|\/[/*]|$)/.test(code)) return line;
    const needsSemicolon = followsType && /^\s+<(\w|$)/.test(line);
    followsType = /[\w>\])}'"]$/.test(code) && !code.endsWith('=>');
    return needsSemicolon ? `;${line.slice(1)}` : line;
  });
}

/** Variance marks and `export type *` are newer than the grammar. */
const NEWER_TYPESCRIPT =
  /(?<=<|, |^\s{1,16})(in out|in|out)(?= [A-Z]\w{0,60}( extends| =|[,>]))|(?<=^export )type(?= \*)/g;

const withoutNewerSyntax = (lines: readonly string[]): string[] =>
  lines.map((line) => line.replace(NEWER_TYPESCRIPT, blank));

export const javascript: Language = {
  files: '.js .mjs .cjs .jsx #!node #!nodejs',
  wasm: 'tree-sitter-javascript/tree-sitter-javascript.wasm',
  nodes: {
    import: 'import_statement import_alias',
    wrapper: 'export_statement ambient_declaration expression_statement',
    namespace: 'internal_module module statement_block',
    type: 'class_declaration abstract_class_declaration class interface_declaration enum_declaration',
    function:
      'function_declaration generator_function_declaration function_signature method_definition method_signature ' +
      'abstract_method_signature',
    value:
      'lexical_declaration variable_declaration type_alias_declaration public_field_definition field_definition ' +
      'property_signature assignment_expression pair',
    declarator: 'variable_declarator',
    nameless: 'statement_block',
    decorator: 'decorator',
    call: 'call_expression',
    lambda: 'arrow_function function_expression generator_function',
    typeValue: 'class object_type',
    table: 'object',
  },
};

export const typescript: Language = {
  ...javascript,
  files: '.ts .mts .cts #!deno #!bun #!tsx #!ts-node',
  wasm: 'tree-sitter-typescript/tree-sitter-typescript.wasm',
  tidy: (lines) => withSeparatedSignatures(withoutNewerSyntax(lines)),
};

export const tsx: Language = {
  ...javascript,
  files: '.tsx',
  wasm: 'tree-sitter-typescript/tree-sitter-tsx.wasm',
  tidy: withoutNewerSyntax,
};
