import { isKnown, type Step, selectedRanges } from '../../shell/steps.ts';
import { type LineRange, trimBlank } from '../ranges.ts';
import type { Aids } from '../result.ts';
import { splitLines } from '../text.ts';
import { type Locate, locatorOf } from './locate.ts';

/** A stretch of a command's output and the steps that may have printed it: none, for a heading. */
export interface Piece extends LineRange {
  steps: Step[];
  /** The file that this stretch is all of, as checked against the disk. */
  file?: { path: string; lines: string[] };
}

function filePiece(step: Step, locate: Locate, from: number, aids: Aids): Piece | undefined {
  if (step.kind !== 'read' || !isKnown(step.path)) return undefined;
  const lines = splitLines(aids.readFile(step.path) ?? '');
  const [range, ...more] = selectedRanges(step, lines.length) ?? [];
  const place = range && more.length === 0 && locate(lines.slice(range.start - 1), step.form, from);
  return place
    ? { ...place, steps: [step], file: range.start === 1 ? { path: step.path, lines } : undefined }
    : undefined;
}

/**
 * The line at which each `echo` printed. A line that occurs more or less often than it was echoed, such as `---`
 * beside a diff, could be anyone's, and divides nothing.
 */
function headingsOf(lines: readonly string[], steps: readonly Step[]): Map<Step, number | undefined> {
  const echoes = new Map<string, { steps: Step[]; places: number[] }>();
  for (const step of steps) {
    const text = step.kind === 'text' && step.text.trim();
    if (text) echoes.set(text, { steps: [...(echoes.get(text)?.steps ?? []), step], places: [] });
  }
  if (echoes.size > 0) for (const [index, line] of lines.entries()) echoes.get(line.trim())?.places.push(index + 1);
  const sure = [...echoes.values()].filter((echo) => echo.places.length === echo.steps.length);
  return new Map(sure.flatMap((echo) => echo.steps.map((step, index) => [step, echo.places[index]])));
}

/** Divides an output among the steps that printed it, at the files and headings that can be found in it. */
export function piecesOf(lines: readonly string[], steps: readonly Step[], aids: Aids): Piece[] {
  const locate = locatorOf(lines);
  const headings = headingsOf(lines, steps);
  const pieces: Piece[] = [];
  let pending: Step[] = [];
  let from = 1;
  const closeBefore = (line: number): void => {
    const range = trimBlank({ start: from, end: line - 1 }, lines);
    if (range) pieces.push({ ...range, steps: pending });
    pending = [];
  };
  for (const step of steps) {
    const line = headings.get(step) ?? 0;
    const found = line >= from ? { start: line, end: line, steps: [] } : filePiece(step, locate, from, aids);
    if (!found) {
      pending.push(step);
      continue;
    }
    closeBefore(found.start);
    pieces.push(found);
    from = found.end + 1;
  }
  closeBefore(lines.length + 1);
  return pieces;
}
