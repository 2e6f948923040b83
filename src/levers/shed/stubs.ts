import { join } from 'node:path';
import { fingerprint } from '../../base/fingerprint.ts';
import { isInside } from '../../base/paths.ts';
import { byteLength, counted, splitLines } from '../../base/text.ts';
import { asRead, pagesOf } from '../../conversation/pages.ts';
import type { PastCall } from './past-call.ts';

/** Where originals go. Every stub pays for this path, so it is written from `~` where it can be. */
export interface Keeping {
  originalsDir: string;
  home?: string | undefined;
}

/** The text that takes another's place, and the file that must hold that other first. */
export interface Stub {
  text: string;
  keep: { path: string; text: string };
}

/** The same in every shed input, so the write guard also knows it in a stub that the model made up. */
export const INPUT_NOTICE = '[shunt] Shed later; the call had real text.';

/** A Read cannot page through one line, so a longer one could not be fetched back. */
const MAX_LINE_BYTES = 40_000;

export const isStub = (text: string): boolean => text.startsWith('[shunt] Shed ');

function stubOf(text: string, describe: (lineCount: number) => string, keeping: Keeping): Stub | undefined {
  const lines = splitLines(text);
  if (text.includes('\0') || /\p{Cs}/u.test(text)) return undefined;
  if (lines.some((line) => byteLength(line) > MAX_LINE_BYTES)) return undefined;
  const { originalsDir, home } = keeping;
  const path = join(originalsDir, `${fingerprint(text)}.txt`);
  const shownPath = home && home.length > 1 && isInside(home, path) ? `~${path.slice(join(home, '.').length)}` : path;
  const pages = pagesOf({ start: 1, end: lines.length }, lines);
  const paging = pages.length > 1 ? `\nIts pages: ${pages.map(asRead).join('; ')}` : '';
  return { text: `${describe(lines.length)}, kept in ${shownPath}${paging}`, keep: { path, text } };
}

function subjectOf({ text, file, isError }: PastCall, lineCount: number): string {
  if (file) return `lines ${file.startLine}-${file.startLine + lineCount - 1} as read`;
  if (text.startsWith('[shunt]')) return 'a view';
  const status = isError ? text.match(/^(?:Error: )?Exit code (-?\d+)/)?.[1] : undefined;
  return `${counted(lineCount, 'line')} of output${status ? ` (exit code ${status})` : ''}`;
}

/** A result's stub; nothing if its text could not be read back exactly. */
export function resultStub(call: PastCall, keeping: Keeping): Stub | undefined {
  const stub = stubOf(call.file?.text ?? call.text, (count) => `[shunt] Shed ${subjectOf(call, count)}`, keeping);
  return stub && { ...stub, text: stub.text + (call.notices ?? '') };
}

/** The stub for text that a call wrote or replaced. */
export const inputStub = (text: string, keeping: Keeping): Stub | undefined =>
  stubOf(text, (count) => `${INPUT_NOTICE}\n${counted(count, 'line')}`, keeping);
