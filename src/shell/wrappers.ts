// Finds the command behind env, timeout, bash -c, xargs and find -exec.
import { basename } from 'node:path';
import { readOptions } from './options.ts';
import type { Scope } from './scope.ts';
import { likeOf } from './search.ts';
import { isKnown, type Step, UNKNOWN } from './steps.ts';

/** Programs that run the rest of their arguments, each with its options that take a value. */
const WRAPPERS = new Map(
  Object.entries({
    env: 'u unset',
    time: 'f o',
    command: '',
    builtin: '',
    exec: 'a',
    nohup: '',
    nice: 'n',
    stdbuf: 'i o e',
    sudo: 'u g',
    timeout: 's k signal kill-after',
    npx: 'p package',
  }),
);

/** The command behind `env A=1`, `time`, `timeout 5` and their like. */
export function wrappedCommand(argv: string[]): string[] | undefined {
  const [name = '', ...args] = argv;
  const program = basename(name);
  const valued = WRAPPERS.get(program);
  if (valued === undefined || (program === 'command' && /^-[vV]/.test(args[0] ?? ''))) return undefined;
  const rest = readOptions(args, valued).rest.slice(program === 'timeout' ? 1 : 0);
  const start = rest.findIndex((word) => !/^\w+=/.test(word));
  return start < 0 ? undefined : rest.slice(start);
}

/** The script that `bash -c`, or `bash` with a here-document, runs. */
export function innerScript([name = '', ...args]: string[], input: Step[] = []): string | undefined {
  if (!/^(ba|z|da)?sh$/.test(basename(name))) return undefined;
  const { has, operands } = readOptions(args, 'o O');
  if (has('c')) return operands[0];
  const [step] = input;
  return operands.length === 0 && input.length === 1 && step?.kind === 'text' ? step.text : undefined;
}

function wordsOf(step: Step, scope: Scope): string[] {
  if (step.kind === 'listing') return step.names ?? [UNKNOWN];
  const isList = step.kind === 'read' && isKnown(step.path) && step.selections.length === 0 && step.form === 'exact';
  const text = step.kind === 'text' ? step.text : isList ? scope.disk.readFile(step.path) : undefined;
  return text?.split(/\s+/).filter(Boolean) ?? [UNKNOWN];
}

/** The command that `xargs` or `find -exec` runs, with the paths that it is given as far as they can be told. */
export function commandOverPaths(argv: string[], input: Step[] | undefined, scope: Scope): string[] | undefined {
  const [name = '', ...args] = argv;
  const fill = (command: string[], slot: string, words: string[]): string[] =>
    command.flatMap((word) =>
      word === slot ? words : word.replaceAll(slot, () => (words.length === 1 ? (words[0] ?? '') : UNKNOWN)),
    );
  if (basename(name) === 'find' && args.includes('-exec')) {
    const start = args.indexOf('-exec');
    const end = args.findIndex((word, index) => index > start && (word === ';' || word === '+'));
    return fill(args.slice(start + 1, end), '{}', wordsOf(likeOf(args.slice(0, start)), scope));
  }
  if (basename(name) !== 'xargs') return undefined;
  const valued = 'I n P L d s E';
  const { rest } = readOptions(args, valued);
  const [slot] = readOptions(args.slice(0, args.length - rest.length), valued).values('I');
  const words = input?.flatMap((step) => wordsOf(step, scope)) ?? [UNKNOWN];
  return slot ? fill(rest, slot, words) : [...(rest.length > 0 ? rest : ['echo']), ...words];
}

/** The arguments of shunt's own command line, however that is started. Nothing for another program. */
export function shuntArguments([name = '', ...args]: string[]): string[] | undefined {
  if (/^shunt(\.mjs)?$/.test(basename(name))) return args;
  return basename(name) === 'node' && basename(args[0] ?? '') === 'shunt.mjs' ? args.slice(1) : undefined;
}
