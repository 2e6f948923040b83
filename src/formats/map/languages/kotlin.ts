// How to outline Kotlin.
import { blank } from '../entry.ts';
import type { Language } from '../languages.ts';

/** The grammar wants a class's constructor on the line of its name, and takes a body after `by name` for a lambda. */
function withPlainClassHeads(lines: readonly string[]): string[] {
  const constructorAt = (index: number): string | undefined =>
    /\bclass \w+(<.{1,80}>)?$/.test(lines[index - 1] ?? '')
      ? /^[\w@ ]{0,60}constructor\(/.exec(lines[index] ?? '')?.[0]
      : undefined;
  return lines.map((line, index) => {
    if (constructorAt(index + 1)) return `${line}(`;
    const moved = constructorAt(index);
    if (moved) return blank(moved).slice(1) + line.slice(moved.length);
    return /^\s*(\) : )?[A-Z][\w.<>]* by \w+(,| \{)$/.test(line) ? line.replace(/ by \w+/, blank) : line;
  });
}

export const kotlin: Language = {
  files: '.kt .kts',
  wasm: '@tree-sitter-grammars/tree-sitter-kotlin/tree-sitter-kotlin.wasm',
  // It also loses its way at a suspending lambda.
  tidy: (lines) => withPlainClassHeads(lines).map((line) => line.replace(/\bsuspend(?= \{)/g, blank)),
  nodes: {
    import: 'import',
    namespace: 'package_header',
    type: 'class_declaration object_declaration companion_object',
    function: 'function_declaration secondary_constructor',
    value: 'property_declaration type_alias enum_entry',
    body: 'class_body enum_class_body function_body block',
    declarator: 'variable_declaration',
    call: 'call_expression infix_expression binary_expression',
    lambda: 'lambda_literal',
    parents: 'delegation_specifiers',
    nameless: 'package_header',
    decorator: 'annotation',
  },
};
