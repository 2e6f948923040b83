import { withoutConditionals, withoutMacros } from './preprocessor.ts';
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

const TIDIERS: Partial<Record<Grammar, (lines: readonly string[]) => string[]>> = {
  c: withoutMacros,
  cpp: withoutMacros,
  csharp: withoutConditionals,
  typescript: withSeparatedSignatures,
};

/** The text that a grammar is given: clear of valid code that it misreads, with every offset as it was. */
export const parsableText = (grammar: Grammar, lines: readonly string[]): string =>
  textOfLines(TIDIERS[grammar]?.(lines) ?? lines);
