import { pagesOf } from '../../conversation/pages.ts';

const MAX_PAGES_NAMED = 8;

/** Codex shows any replacement as a failure, and in code mode ends the script that made the call. */
export const NOT_AN_ERROR =
  'The command succeeded. This is its output in short, not an error; a script that ran it stopped at that call.';

export const DELEGATION_NEEDS_NETWORK =
  'Delegating needs the network, which the sandbox may deny. The refused command goes through if it is run again.';

/** The ways back of a view whose output Codex would cut. `lines` are those of the file, if there is just one. */
export function pagesOfCut(lines: readonly string[] | undefined): string {
  const fact = 'The same command again gives its start and end, since Codex cuts output this long.';
  if (!lines) return fact;
  const pages = pagesOf({ start: 1, end: lines.length }, lines).map(({ start, end }) => `'${start},${end}p'`);
  const named = pages.length > MAX_PAGES_NAMED ? [...pages.slice(0, MAX_PAGES_NAMED - 1), 'and so on'] : pages;
  return `${fact} Slices that it does not cut: ${named.join('; ')}.`;
}
