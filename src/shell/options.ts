// Reads a program's options and operands.
import { parseArgs } from 'node:util';

export interface Options {
  /** Whether any of the options is given. Names are without dashes, with spaces between them. */
  has(names: string): boolean;
  values(names: string): string[];
  operands: string[];
  /** Everything from the first operand on: the command that a wrapper runs. */
  rest: string[];
}

/** Reads arguments as getopt does. `valued` names the options that take a value. */
export function readOptions(args: string[], valued = ''): Options {
  const options = Object.fromEntries(valued.split(' ').map((name) => [name, { type: 'string' as const }]));
  const { tokens, positionals } = parseArgs({ args, options, strict: false, tokens: true });
  const given = (names: string): (string | undefined)[] =>
    tokens.flatMap((token) => (token.kind === 'option' && names.split(' ').includes(token.name) ? [token.value] : []));
  return {
    has: (names) => given(names).length > 0,
    values: (names) => given(names).flatMap((value) => value ?? []),
    operands: positionals,
    rest: args.slice(tokens.find(({ kind }) => kind === 'positional')?.index ?? args.length),
  };
}
