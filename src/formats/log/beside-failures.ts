import { groupBy } from '../sections.ts';
import { type Entry, PLACE } from './entries.ts';
import { JUDGED_LENGTH } from './judge.ts';
import type { Naming } from './rule.ts';
import { NAMINGS } from './rules.ts';
import { MENTION_MESSAGE } from './runners/javascript.ts';
import { ALARM, errorIndex } from './wording.ts';

/** The failures in a list of tests, where each failure of that name also has its report. */
function reportedMentions(failures: readonly Entry[], { mention, report }: Naming): Entry[] {
  const reports = groupBy(failures, ({ text }) => report.exec(text)?.[1]);
  return [...groupBy(failures, ({ text }) => mention.exec(text)?.[1])].flatMap(([name, mentions]) => {
    const count = mentions.reduce((sum, { text }) => sum + Number(mention.exec(text)?.[2] ?? 1), 0);
    return name && count <= (reports.get(name)?.length ?? 0) ? mentions : [];
  });
}

/** Such a failure folds, with its message. */
export function foldReportedMentions(entries: readonly Entry[]): void {
  const failures = entries.filter(({ isFailure, text }) => isFailure && text.length <= JUDGED_LENGTH);
  const mentions = new Set(NAMINGS.flatMap((naming) => reportedMentions(failures, naming)));
  entries.forEach((mention, index) => {
    if (!mentions.has(mention)) return;
    let end = index + 1;
    while (MENTION_MESSAGE.test(entries[end]?.text ?? '')) end++;
    const lines = entries.slice(index, end);
    // The rest of a longer message would seem to belong to another test.
    if (entries[end]?.kind === 'detail' || lines.some(({ text }) => ALARM.test(text))) return;
    for (const entry of lines) entry.reason = 'mention';
  });
}

/** The lines that name the file or function of the warnings under them, each with those lines. */
function titledLines(entries: readonly Entry[]): Map<Entry, Entry[]> {
  const titled = new Map<Entry, Entry[]>();
  let under: Entry[] = [];
  entries.forEach((entry, index) => {
    const before = entries[index - 1];
    if (before && (entry.hasTitle ? !before.hasTitle : entry.kind === 'warning' && before.kind === 'heading')) {
      under = [];
      titled.set(before, under);
    } else if (!entry.hasTitle) under = [];
    under.push(entry);
  });
  return titled;
}

/** Beside a failure, the first warning of each kind is enough, and needs no source. */
export function foldFurtherWarnings(entries: readonly Entry[]): void {
  let isFirst = false;
  for (const entry of entries) {
    const { kind, isTrail, seen, line, text } = entry;
    if (kind !== 'warning') continue;
    if (!isTrail) isFirst = seen?.firstLine === line;
    const isWanted = isFirst && (!isTrail || PLACE.test(text));
    if (!isWanted && !ALARM.test(text)) entry.reason ??= isTrail ? 'source' : 'warning';
  }
  for (const [title, under] of titledLines(entries)) {
    const isNeeded = title.kind === 'total' || title.isFailure || errorIndex(title.text) >= 0 || ALARM.test(title.text);
    if (isNeeded || under.some(({ reason, isPinned }) => isPinned || !reason)) continue;
    title.isPinned = false;
    title.reason = 'progress';
  }
}
