// What a command line does to files: where it puts text, and what it moves or copies.
import { basename, dirname, join } from 'node:path';
import { gitCommand } from './git.ts';
import { readOptions } from './options.ts';
import { type FileChange, resolveWord, type Scope } from './scope.ts';
import { isKnown, type Step } from './steps.ts';
import { shuntArguments } from './wrappers.ts';

/** Whether any of what is printed is text from the command line itself, with no file read beside it. */
const isComposed = (steps: readonly Step[] = []): boolean =>
  steps.some(({ kind }) => kind === 'text') && steps.every(({ kind }) => kind === 'text' || kind === 'silent');

/** Notes that what `steps` print goes into a file. */
export function noteWrite(word: string, steps: readonly Step[] | undefined, isAppend: boolean, scope: Scope): void {
  const path = resolveWord(word, scope);
  if (path.startsWith('/dev/')) return;
  scope.found.changes.push({ kind: isAppend ? 'append' : 'replace', path, isComposed: isComposed(steps) });
}

function noteCopies(program: string, args: string[], input: Step[] | undefined, scope: Scope): void {
  const { has, values, operands } = readOptions(args, 't target-directory S suffix m mode exclude');
  const [folder] = program === 'rsync' ? [] : values('t target-directory');
  const target = folder ?? operands.pop();
  if (target === undefined || has('dry-run')) return;
  const path = resolveWord(target, scope);
  const kind = program === 'mv' ? 'move' : 'copy';
  for (const source of operands) {
    if (source === '/dev/stdin') noteWrite(target, input, false, scope);
    const from = resolveWord(source, scope);
    if (from.startsWith('/dev/') || !isKnown(from) || !isKnown(path)) continue;
    const isContents = has('T no-target-directory') || (program === 'rsync' && source.endsWith('/'));
    const inside = join(path, basename(source));
    const to = isContents ? [path] : folder !== undefined || operands.length > 1 ? [inside] : [path, inside];
    // A glob that has already been moved away matches nothing, and stands for what its folder held.
    const isSpent = basename(from).includes('*');
    scope.found.changes.push(isSpent ? { kind: 'copy', from: dirname(from), to: [path] } : { kind, from, to });
  }
}

function noteGitMove(args: string[], scope: Scope): void {
  const { command, rest, inner } = gitCommand(args, scope);
  if (command === 'mv') noteCopies('mv', rest, undefined, inner);
}

function noteWorkerWrite(args: string[], scope: Scope): void {
  const { values, operands } = readOptions(args, 'target');
  const target = values('target').at(-1);
  if (operands[0] === 'write' && target) noteWrite(target, [{ kind: 'text', text: '' }], false, scope);
}

/** What a patch of Codex's does to files. Codex reads a header whatever space is around it. */
export function patchChanges(patch: string, folder: Pick<Scope, 'cwd'>): FileChange[] {
  let updated = '';
  return [...patch.matchAll(/^[^\S\n]*\*\*\* (Add File|Update File|Move to): (.+)/gm)].flatMap(
    ([, action, name = '']): FileChange[] => {
      const path = resolveWord(name.trim(), folder);
      if (action === 'Update File') updated = path;
      const change = { kind: action === 'Update File' ? 'append' : 'replace', path, isComposed: true } as const;
      if (action !== 'Move to') return [change];
      return path === updated || !isKnown(path + updated) ? [] : [change, { kind: 'move', from: updated, to: [path] }];
    },
  );
}

/** Notes the files that one program changes by its arguments, given what is on its standard input. */
export function noteChanges([name = '', ...args]: string[], input: Step[] | undefined, scope: Scope): void {
  const program = basename(name);
  const own = shuntArguments([name, ...args]);
  if (/^(tee|sponge)$/.test(program)) {
    const { has, operands } = readOptions(args);
    for (const file of operands) noteWrite(file, input, has('a append'), scope);
  } else if (program === 'dd') {
    const file = args.find((arg) => arg.startsWith('of='));
    if (file) noteWrite(file.slice('of='.length), input, args.includes('oflag=append'), scope);
  } else if (/^(mv|cp|install|rsync)$/.test(program)) noteCopies(program, args, input, scope);
  else if (/^apply_?patch$/.test(program)) {
    const texts = [...args, ...(input ?? []).flatMap((step) => (step.kind === 'text' ? step.text : []))];
    scope.found.changes.push(...patchChanges(texts.join('\n'), scope));
  } else if (program === 'git') noteGitMove(args, scope);
  else if (own) noteWorkerWrite(own, scope);
}
