// The wording of redirect mode's refusals.
import { counted, grouped, quote } from '../../base/text.ts';
import type { Settings } from '../../config/settings.ts';

/** Where a refused read is sent. */
export interface Delegation {
  delegate: 'cli' | 'subagent';
  /** How to start shunt's command line, already quoted. */
  program: string;
}

interface RefusalWording extends Delegation {
  settings: Settings;
  isCommand: boolean;
}

function instead(paths: readonly string[], { delegate, program }: RefusalWording): string {
  const names = paths.map(quote).join(' ');
  return delegate === 'subagent'
    ? `Give your question to the bulk-reader agent instead, with these paths: ${names}`
    : `Run this instead, with your question in it:\n${program} read --question "<your question>" --paths ${names}`;
}

const opening = ({ isCommand }: RefusalWording): string =>
  `[shunt] ${isCommand ? 'No part of this command ran' : 'Nothing was read'}`;

export function wholeReadMessage(
  { paths, lineCount, bytes }: { paths: readonly string[]; lineCount: number; bytes: number },
  wording: RefusalWording,
): string {
  const { min_lines, min_bytes } = wording.settings;
  const [size, limit] =
    lineCount > min_lines ? [counted(lineCount, 'line'), min_lines] : [counted(bytes, 'byte'), min_bytes];
  const slice = wording.isCommand ? "sed -n 'START,ENDp' FILE" : 'Read with offset and limit';
  return [
    `${opening(wording)}: it asks for ${size} of ${counted(paths.length, 'file')}, and the threshold is ${grouped(limit)}.`,
    instead(paths, wording),
    `For exact lines, as for an edit, read just those: ${slice}.`,
  ].join('\n');
}

export function budgetMessage(
  { path, lineCount, usedLines }: { path: string; lineCount: number; usedLines: number },
  wording: RefusalWording,
): string {
  const budget = wording.settings.slice_budget_lines;
  const left = `${grouped(Math.max(0, budget - usedLines))} of this file's slice budget of ${grouped(budget)}`;
  return [
    `${opening(wording)}: it asks for ${counted(lineCount, 'line')}, with ${left} left.`,
    instead([path], wording),
    'After that, slices of the file are not limited.',
  ].join('\n');
}
