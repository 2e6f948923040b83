import type { ReadStep } from '../../shell/steps.ts';
import { type LineRange, trimBlank } from '../ranges.ts';

/** What `cat -n`, `nl` and `shunt cat` put before a line. The host may have trimmed the tab off a last, empty one. */
export const unnumbered = (line: string): string => line.replace(/^ *\d+(\t|$)/, '');

/** Hosts trim the end of an output, and a byte order mark is not part of a file's text. */
const comparable = (line: string): string => line.replace(/^\uFEFF/, '').trimEnd();

/** Where `wanted` stands in the output, from line `from` on. Blank lines at its ends are not looked for. */
export type Locate = (wanted: readonly string[], form: ReadStep['form'], from: number) => LineRange | undefined;

function searchable(lines: readonly string[]): { text: string; offsets: number[] } {
  const offsets = [0];
  for (const line of lines) offsets.push((offsets.at(-1) ?? 0) + line.length + 1);
  return { text: `\n${lines.join('\n')}\n`, offsets };
}

export function locatorOf(output: readonly string[]): Locate {
  const byForm = new Map<string, ReturnType<typeof searchable>>();
  return (wanted, form, from) => {
    const core = trimBlank({ start: 1, end: wanted.length }, wanted);
    if (!core || form === 'changed') return undefined;
    const haystack =
      byForm.get(form) ?? searchable(output.map((line) => comparable(form === 'numbered' ? unnumbered(line) : line)));
    byForm.set(form, haystack);
    const { text, offsets } = haystack;
    const needle = wanted
      .slice(core.start - 1, core.end)
      .map(comparable)
      .join('\n');
    // Some hosts also trim the indent off the first line.
    const isFirst = from === 1 && text.startsWith(`\n${needle.trimStart()}\n`);
    const start = offsets.indexOf(isFirst ? 0 : text.indexOf(`\n${needle}\n`, offsets[from - 1] ?? text.length)) + 1;
    return start > 0 ? { start, end: start + core.end - core.start } : undefined;
  };
}
