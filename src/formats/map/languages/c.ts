// C and C++. The grammars cannot expand macros, so what only the preprocessor understands is blanked first.

import { blank } from '../entry.ts';
import type { Language } from '../languages.ts';

const CONDITIONAL = /^\s*#\s*(if|el|endif|region|endregion)/;
const MACRO = '_{0,2}[A-Z][A-Z\\d]{0,30}_[A-Z\\d_]{1,60}';
const ARGUMENTS = '(?:\\([^()\\n]{0,80}\\))?';
const KEYWORD =
  '(?:static|inline|extern|const|constexpr|explicit|virtual|friend|template|typedef|class|struct|enum|auto|void|' +
  'bool|char|int|long|unsigned|float|double|size_t|operator)\\b';

/** Macros that stand where the grammar allows no name: export marks and attributes. */
const STRAY_MACROS = new RegExp(
  [
    `\\b${MACRO}${ARGUMENTS}(?=\\s{1,40}(?:${KEYWORD}|${MACRO} \\w))`,
    `(?<=\\b(?:class|struct) )${MACRO}${ARGUMENTS}(?= (?!final)\\w{1,80}\\s{0,8}(?:[:{]|final))`,
    '\\b[A-Z]{1,20}_(?:CONSTEXPR\\d{0,2}|INLINE|EXPORT|API|NODISCARD)(?= \\w)',
    `(?<=\\) (?:const )?)${MACRO}${ARGUMENTS}(?= ?\\{)`,
    `(?<=^[ \\t]{0,16})${MACRO}(?= [\\w:]{1,60}[ *&]{1,3}[\\w:]{1,80}\\()`,
  ].join('|'),
  'g',
);

const braceBalance = (line: string): number => line.split('{').length - line.split('}').length;

/** Blanks `#if` and `#region` lines. Where its branches each open the same brace or end the same statement, only the first is kept. */
export function withoutConditionals(lines: readonly string[]): string[] {
  const open: { balance: number; isDropped: boolean; isMidStatement: boolean }[] = [];
  let isContinued = false;
  let isMidStatement = false;
  return lines.map((line) => {
    const directive = CONDITIONAL.exec(line)?.[1];
    const branch = open.at(-1);
    if (directive === 'if') open.push({ balance: 0, isDropped: branch?.isDropped ?? false, isMidStatement });
    if (directive === 'el' && branch) branch.isDropped ||= branch.balance !== 0 || branch.isMidStatement;
    if (directive === 'endif') {
      open.pop();
      const outer = open.at(-1);
      if (outer && branch) outer.balance += branch.balance;
    }
    const isDirective = directive !== undefined || isContinued;
    isContinued = isDirective && line.endsWith('\\');
    if (branch?.isDropped && !isDirective) return blank(line);
    // A comment that starts after a directive may end on a later line.
    if (isDirective) return line.replace(/^.*?(?=\/\*|$)/, blank);
    if (line.trim()) isMidStatement = /^\s*[^\s#/*].*\)$/.test(line) && !line.includes('/');
    if (branch) branch.balance += braceBalance(line);
    return line;
  });
}

/** `EXPORT(char *) name(…)`: a macro that takes a function's return type. */
const AROUND_TYPE = new RegExp(`^((?:extern |static )?)(${MACRO}\\()([\\w *]{1,80})\\)(?= ?\\w{1,80}\\()`);

const withBareType = (line: string): string =>
  line.replace(AROUND_TYPE, (_, lead: string, macro: string, type: string) => `${lead}${blank(macro)}${type} `);

const LONE_MACRO = new RegExp(`^${MACRO}(?:\\([^;{}]{0,200}\\))?$`);

/** A macro alone on its line, that neither continues an expression nor heads a body. */
const standsAlone = (lines: readonly string[], index: number): boolean =>
  LONE_MACRO.test(lines[index]?.trim() ?? '') &&
  !/[,(=|&+?<-]$/.test(lines[index - 1]?.trim() ?? '') &&
  !/^[{:.<,);]/.test(lines[index + 1]?.trim() ?? '');

/** C or C++ with spaces in place of what only the preprocessor understands. Every offset stays as it was. */
function withoutMacros(lines: readonly string[]): string[] {
  return withoutConditionals(lines).map((line, index, all) => {
    // The grammar ends a `#define` at its first comment.
    if (/^\s*#/.test(line) || all[index - 1]?.endsWith('\\')) return line.replace(/\/\*.{0,200}?\*\//g, blank);
    return standsAlone(all, index) ? blank(line) : withBareType(line).replace(STRAY_MACROS, blank);
  });
}

/** A macro that heads a body and is given a title, as `TEST_CASE("adds") {` is. */
const TITLED_MACRO =
  /^([ \t]{0,40}[A-Z][A-Z\d_]{2,60} ?\()([^";{}]{0,80}(?:"(?:[^"\\\n]|\\.){0,300}"[^";{}]{0,300}){1,8})(?=\)\s{0,40}\{)/gm;

/** Without its arguments, such a macro parses as a function. */
const withoutTitles = (lines: readonly string[]): string[] =>
  lines
    .join('\n')
    .replace(TITLED_MACRO, (_, macro: string, rest: string) => macro + blank(rest))
    .split('\n');

export const c: Language = {
  files: '.c',
  wasm: 'tree-sitter-c/tree-sitter-c.wasm',
  tidy: withoutMacros,
  nodes: {
    import: 'preproc_include using_declaration',
    wrapper: 'template_declaration',
    transparent: 'linkage_specification declaration_list',
    namespace: 'namespace_definition',
    type: 'class_specifier struct_specifier union_specifier enum_specifier',
    function: 'function_definition',
    value:
      'declaration field_declaration type_definition alias_declaration concept_definition preproc_def ' +
      'preproc_function_def',
    typeValue: 'class_specifier struct_specifier union_specifier enum_specifier',
  },
};

export const cpp: Language = {
  ...c,
  tidy: (lines) => withoutTitles(withoutMacros(lines)),
  // The C++ grammar reads C headers too, which saves guessing what a `.h` holds.
  files: '.h .cc .cpp .cxx .c++ .hh .hpp .hxx .h++ .ipp .inl .tpp .ino .cu .cuh',
  wasm: 'tree-sitter-cpp/tree-sitter-cpp.wasm',
};
