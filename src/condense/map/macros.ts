const blank = (text: string): string => text.replace(/[^\n]/g, ' ');

const CONDITIONAL = /^\s*#\s*(if|el|endif)/;
const MACRO = '_*[A-Z][A-Z\\d]*_[A-Z\\d_]{1,60}';
const ARGUMENTS = '(?:\\([^()\\n]{0,80}\\))?';
const KEYWORD =
  '(?:static|inline|extern|const|constexpr|explicit|virtual|friend|template|typedef|class|struct|enum|auto|void|' +
  'bool|char|int|long|unsigned|float|double|size_t|operator)\\b';

/** Macros that stand where the grammar allows no name: export marks, attributes, namespace openers. */
const STRAY_MACROS = new RegExp(
  [
    `^(?:${MACRO}_(?:DECLS|NAMESPACE|EXPORT)|_*(?:[A-Z]{1,20}_)?(?:BEGIN|END)_[A-Z\\d_]{1,60})$`,
    `\\b${MACRO}${ARGUMENTS}(?=\\s{1,40}(?:${KEYWORD}|${MACRO} \\w))`,
    `(?<=\\b(?:class|struct) )${MACRO}${ARGUMENTS}(?= (?!final)\\w{1,80}\\s{0,8}(?:[:{]|final))`,
    `(?<=\\) (?:const )?)${MACRO}${ARGUMENTS}(?= ?\\{)`,
    `(?<=^[ \\t]{0,16})${MACRO}(?= [\\w:]{1,60}[ *&]{1,3}[\\w:]{1,80}\\()`,
  ].join('|'),
  'gm',
);

const braceBalance = (line: string): number => line.split('{').length - line.split('}').length;

/** Blanks `#if` lines. Where its branches each open or close the same brace, only the first is kept. */
function withoutConditionals(lines: readonly string[]): string[] {
  const open: { balance: number; isDropped: boolean }[] = [];
  let isContinued = false;
  return lines.map((line) => {
    const directive = CONDITIONAL.exec(line)?.[1];
    const branch = open.at(-1);
    if (directive === 'if') open.push({ balance: 0, isDropped: branch?.isDropped ?? false });
    if (directive === 'el' && branch) branch.isDropped ||= branch.balance !== 0;
    if (directive === 'endif') {
      open.pop();
      const outer = open.at(-1);
      if (outer && branch) outer.balance += branch.balance;
    }
    const isDirective = directive !== undefined || isContinued;
    isContinued = isDirective && line.endsWith('\\');
    if (isDirective || branch?.isDropped) return blank(line);
    if (branch) branch.balance += braceBalance(line);
    return line;
  });
}

/** C or C++ with spaces in place of what only the preprocessor understands. Every offset stays as it was. */
export const withoutMacros = (lines: readonly string[]): string =>
  `${withoutConditionals(lines)
    .map((line) => (/^\s*#/.test(line) ? line : line.replace(STRAY_MACROS, blank)))
    .join('\n')}\n`;
