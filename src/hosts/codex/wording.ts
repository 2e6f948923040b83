import { pagesOf } from '../../condense/write-guard.ts';

const MAX_PAGES_NAMED = 8;

/** Codex shows any replacement as a failure, and in code mode ends the script that made the call. */
export const NOT_AN_ERROR =
  'The command succeeded. This is its output in short, not an error; a script that ran it stopped at that call.';

export const DELEGATION_NEEDS_NETWORK =
  'Delegating needs the network, which the sandbox may deny. The refused command goes through if it is run again.';

/** The ways back of a view whose output Codex would cut. `lines` are those of the file, if there is just one. */
function pagesOfCut(lines: readonly string[] | undefined): string {
  const fact = 'The same command again gives its start and end, since Codex cuts output this long.';
  if (!lines) return fact;
  const pages = pagesOf({ start: 1, end: lines.length }, lines).map(({ start, end }) => `${start},${end}`);
  const named = pages.length > MAX_PAGES_NAMED ? [...pages.slice(0, MAX_PAGES_NAMED - 1), 'and so on'] : pages;
  return `${fact} Slices that it does not cut: ${named.join('; ')}.`;
}

/** A view as Codex's model is to read it. `cut` is given where the same command would not show all of the text. */
export function viewForCodex(view: string, cut?: { lines: readonly string[] | undefined }): string {
  const [title, waysBack = '', ...rows] = view.split('\n');
  const truthful = cut ? waysBack.replace(/The same command again.*/, () => pagesOfCut(cut.lines)) : waysBack;
  return [title, NOT_AN_ERROR, truthful, ...rows].join('\n');
}

/** The write guard's refusal for a model whose tools are a shell and `apply_patch`. `file` is quoted for the shell. */
export const refusalForCodex = (refusal: string, file: string): string =>
  refusal
    .replace(/Edit works as usual\. A Write goes through after these Reads/, () => {
      return 'Update File works as usual. The patch goes through after these reads';
    })
    .replace(/^Read offset=(\d+) limit=(\d+)$/gm, (_, start, count) => {
      return `sed -n '${start},${Number(start) + Number(count) - 1}p' ${file}`;
    })
    .replace(/A Read with offset and limit(?= gives the real lines\.$)/, "sed -n 'START,ENDp' FILE");
