import { splitLines } from '../../base/text.ts';

const HEADER = /^Warning: truncated output \(original token count: \d+\)\nTotal output lines: (\d+)\n\n\uFEFF?/;
const GAP = /…\d+ tokens truncated…/;

/** Whether Codex took the middle out of an output, as it does past about 40 KB. */
export const isCut = (output: string): boolean => HEADER.test(output);

/** As `cat -n` and `nl -ba` print it. */
function numbered(text: string): string {
  const lines = text.match(/[^\n]*\n|[^\n]+/g) ?? [];
  return lines.map((line, index) => `${String(index + 1).padStart(6)}\t${line}`).join('');
}

/** What a cut output was, if its start, its end and its count of lines agree with the files that it printed. */
export function uncut(output: string, files: readonly (string | undefined)[]): string | undefined {
  const [header = '', lineCount] = output.match(HEADER) ?? [];
  const [start, end, ...more] = output.slice(header.length).split(GAP);
  if (start === undefined || end === undefined || more.length > 0 || files.includes(undefined)) return undefined;
  const agrees = (text: string): boolean =>
    text.startsWith(start) && text.endsWith(end) && splitLines(text).length === Number(lineCount);
  const joined = files.join('');
  return agrees(joined) ? joined : [numbered(joined)].find(agrees);
}
