import { blank, withoutConditionals, withoutMacros } from './preprocessor.ts';
import type { Grammar } from './syntaxes.ts';

export const textOfLines = (lines: readonly string[]): string => `${lines.join('\n')}\n`;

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

const TIDIERS: Partial<Record<Grammar, (lines: readonly string[]) => string[]>> = {
  c: withoutMacros,
  cpp: withoutMacros,
  csharp: withoutConditionals,
  // The grammar knows no plus sign in an exponent.
  json: (lines) => lines.map((line) => line.replace(/(?<=\d[eE])\+/g, '0')),
  kotlin: withPlainClassHeads,
  tsx: withoutNewerSyntax,
  typescript: (lines) => withSeparatedSignatures(withoutNewerSyntax(lines)),
};

/** The text that a grammar is given: clear of valid code that it misreads, with every offset as it was. */
export const parsableText = (grammar: Grammar, lines: readonly string[]): string =>
  textOfLines(TIDIERS[grammar]?.(lines) ?? lines);
