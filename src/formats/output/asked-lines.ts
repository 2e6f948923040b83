import type { LineRange } from '../../base/ranges.ts';
import { splitLines } from '../../base/text.ts';
import type { Workspace } from '../../conversation/workspace.ts';
import { isKnown, type ReadStep, selectedRanges } from '../../shell/steps.ts';
import type { Wanted } from './locate.ts';

export interface AskedLines extends Wanted {
  range: LineRange;
  lines: string[];
}

/** Each run of lines that a read asks for, as the disk has them now; none if the file or the lines cannot be told. */
export function askedLines(read: ReadStep, workspace: Workspace): AskedLines[] {
  const text = (isKnown(read.path) && workspace.readFile(read.path)) || '';
  const file = splitLines(text);
  return (selectedRanges(read, file.length) ?? []).map((range) => ({
    range,
    lines: file.slice(range.start - 1, range.end),
    form: read.form,
    isUnterminated: range.end === file.length && !text.endsWith('\n'),
  }));
}
