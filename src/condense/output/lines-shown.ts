import { analyse } from '../../shell/analyse.ts';
import { isKnown, selectedRanges } from '../../shell/steps.ts';
import type { LineRange } from '../ranges.ts';
import type { Aids, CommandResult } from '../result.ts';
import { splitLines } from '../text.ts';
import { locatorOf } from './locate.ts';

export interface ShownLines {
  path: string;
  range: LineRange;
  lines: string[];
}

/** The lines of files that a command asked for and that its output holds just as they are on disk. */
export function linesShown(result: CommandResult, aids: Aids): ShownLines[] {
  if (result.savedPath) return [];
  const locate = locatorOf(splitLines(result.text));
  const shown: ShownLines[] = [];
  let from = 1;
  for (const step of analyse(result.command, aids)?.steps ?? []) {
    const read = step.kind === 'own' ? step.read : step;
    if (read?.kind !== 'read' || !isKnown(read.path)) continue;
    const file = splitLines(aids.readFile(read.path) ?? '');
    for (const range of selectedRanges(read, file.length) ?? []) {
      const lines = file.slice(range.start - 1, range.end);
      const place = locate(lines, read.form, from);
      if (!place) continue;
      shown.push({ path: read.path, range, lines });
      from = place.end + 1;
    }
  }
  return shown;
}
