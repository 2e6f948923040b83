import type { Entry } from './entries.ts';
import { FILE_TITLE } from './runners/javascript.ts';

const MIN_REPEATED_LINES = 3;
/** Of failures that share a name, only this many are remembered, which bounds the time spent comparing. */
const MAX_NAMESAKES = 8;

/** Each failure's name, with the lines that tell of it. */
function reportsIn(entries: readonly Entry[]): Entry[][] {
  const reports: Entry[][] = [];
  let report: Entry[] | undefined;
  for (const entry of entries) {
    if (entry.isFailure) {
      report = [entry];
      reports.push(report);
    } else if (entry.isKnown && (entry.kind === 'error' || entry.kind === 'detail')) report?.push(entry);
    else if (entry.kind !== 'frame' && entry.kind !== 'source' && !entry.isInReport) report = undefined;
  }
  return reports;
}

/**
 * Runners list their failures again at the end. A report that was shown word for word keeps only its name. Where jest
 * lists a file again with nothing but such reports, the names go too.
 */
export function foldRepeatedReports(entries: readonly Entry[]): void {
  const shownByName = new Map<string | undefined, string[][]>();
  const files: { names: Entry[]; isRepeat: boolean }[] = [];
  for (const lines of reportsIn(entries)) {
    const texts = lines.map(({ text }) => text.trim());
    const shown = shownByName.get(texts[0]) ?? [];
    const same = shown.find(
      (first) => first.length >= MIN_REPEATED_LINES && first.every((text, index) => text === texts[index]),
    );
    for (const entry of lines.slice(1, same?.length ?? 0)) entry.reason = 'repeatedError';
    const isTitle = FILE_TITLE.test(texts[0] ?? '');
    if (isTitle) files.push({ names: [], isRepeat: shown.length > 0 && lines.length === 1 });
    const file = files.at(-1);
    file?.names.push(...lines.slice(0, 1));
    if (file && !isTitle && same?.length !== lines.length) file.isRepeat = false;
    if (!same && shown.length < MAX_NAMESAKES) shownByName.set(texts[0], [...shown, texts]);
  }
  for (const { names, isRepeat } of files) {
    if (isRepeat && names.length > 1) for (const entry of names) entry.reason = 'repeatedError';
  }
}
