// What redirects do to a command's input, its output and the files that they name.
import type { Redirection } from 'unbash';
import { resolveWord, type Scope } from './scope.ts';
import { fileRead, type Step } from './steps.ts';
import { expandWord, wordText } from './words.ts';
import { noteWrite } from './writes.ts';

/** Runs a command under its redirects: they choose its input, and whether what it prints is shown. */
export function redirected(
  redirects: readonly Redirection[],
  piped: Step[] | undefined,
  scope: Scope,
  run: (input: Step[] | undefined) => Step[],
): Step[] {
  let input = piped;
  const files: { target: string; isAppend: boolean; isOutput: boolean }[] = [];
  const hidden = new Set<string>();
  for (const redirect of redirects) {
    if (redirect.type === 'HereDoc') {
      input = [{ kind: 'text', text: redirect.body.text }];
      continue;
    }
    const { operator, descriptor } = redirect;
    const target = redirect.target ? wordText(redirect.target, scope) : '';
    if (operator === '<<<') input = [{ kind: 'text', text: target }];
    if (operator === '<' && !descriptor)
      input = target === '/dev/null' ? undefined : [fileRead(resolveWord(target, scope))];
    if (operator.startsWith('<')) continue;
    const copied =
      operator === '>&' && /^\d$/.test(target) ? target : { '/dev/stdout': '1', '/dev/stderr': '2' }[target];
    const isHidden = copied ? hidden.has(copied) : true;
    const given = descriptor?.type === 'FileDescriptor' ? String(descriptor.value) : (descriptor?.name ?? '1');
    const isAppend = operator.endsWith('>>');
    const [match = target, ...others] = redirect.target ? expandWord(redirect.target, scope) : [];
    if (!copied && target !== '-')
      files.push({ target: others.length > 0 ? target : match, isAppend, isOutput: given === '1' });
    for (const stream of operator.startsWith('&') ? ['1', '2'] : [given]) {
      if (isHidden) hidden.add(stream);
      else hidden.delete(stream);
    }
  }
  // The shell opens the files first, so a `cd` inside the command does not move them.
  const opening = { ...scope };
  const steps = run(input);
  for (const { target, isAppend, isOutput } of files) noteWrite(target, isOutput ? steps : [], isAppend, opening);
  if (!hidden.has('1')) return steps;
  // A build still prints its errors with only its standard output sent away.
  return [{ kind: !hidden.has('2') && steps.some(({ kind }) => kind === 'other') ? 'other' : 'silent' }];
}
