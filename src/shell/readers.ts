// Reads the arguments of cat, head, tail and the other programs that print a file.
import { readOptions } from './options.ts';
import { between, type ReadStep, type Selection, SOME_LINES } from './steps.ts';

/** A program that prints its files, or its input where it has none. */
export interface Reader {
  files: string[];
  selection?: Selection;
  form?: ReadStep['form'];
  /** Lines are counted in each file, not through all of them. */
  isPerFile?: boolean;
  /** It picks lines by what they say, as a search does. */
  isPicking?: boolean;
}

export function cat(args: string[]): Reader {
  const { has, operands } = readOptions(args);
  if (has('A e E s t T v show-all show-ends show-tabs show-nonprinting squeeze-blank')) {
    return { files: operands, form: 'changed' };
  }
  return { files: operands, form: has('n b number number-nonblank') ? 'numbered' : 'exact' };
}

export function nl(args: string[]): Reader {
  const { has, operands } = readOptions(args, 'b d f h i l n s v w');
  return { files: operands, form: has('s number-separator') ? 'changed' : 'numbered' };
}

/** `less` and `more` copy their files when no terminal is attached. */
export const pager = (args: string[]): Reader => ({
  files: readOptions(args).operands.filter((operand) => !operand.startsWith('+')),
});

export function bat(args: string[]): Reader {
  const { has, values, operands } = readOptions(args, 'r line-range l language H style theme color paging');
  const reader: Reader = { files: operands, form: has('n number') ? 'changed' : 'exact', isPerFile: true };
  const [range, ...more] = values('r line-range');
  if (range === undefined) return reader;
  const match = more.length === 0 && /^(\d*):(\d*)$/.exec(range);
  return { ...reader, selection: match ? between(Number(match[1] || 1), Number(match[2] || Infinity)) : SOME_LINES };
}

function headOrTail(args: string[], select: (count: string) => Selection): Reader {
  // `-20` and `+20` are old spellings of `-n 20` and `-n +20`.
  const spelledOut = args.map((arg, index) =>
    /^[-+]\d+$/.test(arg) && !/^(-[nc]|--lines|--bytes)$/.test(args[index - 1] ?? '')
      ? `--lines=${arg.replace('-', '')}`
      : arg,
  );
  const { has, values, operands } = readOptions(spelledOut, 'n lines c bytes s pid');
  const selection = has('c bytes f F follow r') ? SOME_LINES : select(values('n lines').at(-1) ?? '10');
  return { files: operands, selection, isPerFile: true };
}

export const head = (args: string[]): Reader =>
  headOrTail(args, (count) => (/^\d+$/.test(count) ? between(1, Number(count)) : SOME_LINES));

export const tail = (args: string[]): Reader =>
  headOrTail(args, (count) => {
    if (/^\+\d+$/.test(count))
      return { kind: 'ranges', ranges: [{ start: Number(count), end: Infinity }], isTail: true };
    return /^-?\d+$/.test(count) ? { kind: 'last', count: Math.abs(Number(count)) } : SOME_LINES;
  });
