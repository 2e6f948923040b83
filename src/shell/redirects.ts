import type { Redirection } from 'unbash';
import { readOf } from './programs.ts';
import { noteWrite, type Scope } from './scope.ts';
import { isLiteral, type Step } from './steps.ts';
import { wordText } from './words.ts';

/** Runs a command under its redirects: they choose its input, and whether what it prints is shown. */
export function redirected(
  redirects: readonly Redirection[],
  piped: Step[] | undefined,
  scope: Scope,
  run: (input: Step[] | undefined) => Step[],
): Step[] {
  let input = piped;
  let replaced: string | undefined;
  const hidden = new Set<string>();
  for (const redirect of redirects) {
    if (redirect.type === 'HereDoc') {
      input = [{ kind: 'text', text: redirect.body.text }];
      continue;
    }
    const { operator, descriptor } = redirect;
    const target = redirect.target ? wordText(redirect.target, scope) : '';
    if (operator === '<<<') input = [{ kind: 'text', text: target }];
    if (operator === '<' && !descriptor) input = target === '/dev/null' ? undefined : [readOf(target, scope)];
    if (operator.startsWith('<')) continue;
    const copied =
      operator === '>&' && /^\d$/.test(target) ? target : { '/dev/stdout': '1', '/dev/stderr': '2' }[target];
    const isHidden = copied ? hidden.has(copied) : true;
    const given = descriptor?.type === 'FileDescriptor' ? String(descriptor.value) : (descriptor?.name ?? '1');
    const isAppend = operator.endsWith('>>');
    if (!copied && target !== '-') noteWrite(target, scope, isAppend ? 'appends' : 'overwrites');
    if (!copied && !isAppend && given === '1') replaced = target;
    for (const stream of operator.startsWith('&') ? ['1', '2'] : [given]) {
      if (isHidden) hidden.add(stream);
      else hidden.delete(stream);
    }
  }
  const steps = run(input);
  if (replaced && isLiteral(steps)) noteWrite(replaced, scope, 'composed');
  if (!hidden.has('1')) return steps;
  // A build still prints its errors with only its standard output sent away.
  return [{ kind: !hidden.has('2') && steps.some(({ kind }) => kind === 'other') ? 'other' : 'silent' }];
}
