// What git and gh print, by their subcommand.
import { readOptions } from './options.ts';
import { resolveWord, type Scope } from './scope.ts';
import { likeOf, searchSteps } from './search.ts';
import { fileRead, type Step, UNKNOWN } from './steps.ts';

/** `REV:PATH` names a file's text at a revision. `:/text` names a commit. */
const fileAtRevision = (word: string): string | undefined => /^[^:]*:(?:\d:)?([^/].*)$/.exec(word)?.[1];

/** Git's subcommand with its arguments, and the scope that `-C` gives it. */
export function gitCommand(args: string[], scope: Scope): { command: string; rest: string[]; inner: Scope } {
  const [command = '', ...rest] = readOptions(args, 'C c git-dir work-tree').rest;
  const [folder = '.'] = readOptions(args.slice(0, args.length - rest.length), 'C c').values('C');
  return { command, rest, inner: { ...scope, cwd: resolveWord(folder, scope) } };
}

export function gitSteps(args: string[], scope: Scope): Step[] {
  const { command, rest, inner } = gitCommand(args, scope);
  if (command === 'grep') return searchSteps('grep', rest, undefined, inner);
  const { operands } = readOptions(rest, 'format pretty');
  if (command === 'show' || command === 'cat-file') {
    const files = operands.flatMap((operand) => fileAtRevision(operand) ?? []);
    if (files.length > 0) return files.map((file) => fileRead(`${UNKNOWN}/${file}`));
    return [{ kind: command === 'show' ? 'diff' : 'answer' }];
  }
  if (/^(diff|diff-tree|range-diff|format-patch)$/.test(command)) return [{ kind: 'diff' }];
  if (/^(log|reflog|rev-list|whatchanged)$/.test(command)) return [{ kind: 'history' }];
  if (/^ls-(files|tree)$/.test(command)) return [likeOf(operands)];
  if (command === 'add') return [{ kind: 'silent' }];
  const isQuery = /^(status|blame|branch|tag|config|remote|shortlog|for-each-ref|show-ref|ls-remote|help)$/;
  return [{ kind: isQuery.test(command) ? 'answer' : 'other' }];
}

export function ghSteps(args: string[]): Step[] {
  const { has, operands } = readOptions(args, 'R repo');
  const [topic, action] = operands;
  if (topic === 'pr' && action === 'diff') return [{ kind: 'diff' }];
  const isLog = has('log log-failed') || action === 'watch' || operands.some((operand) => operand.endsWith('/logs'));
  return [{ kind: isLog ? 'other' : 'answer' }];
}
