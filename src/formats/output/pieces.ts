// Divides a chain's output among the commands that printed it.
import { type LineRange, trimBlank } from '../../base/ranges.ts';
import type { Workspace } from '../../conversation/workspace.ts';
import type { Step } from '../../shell/steps.ts';
import { withFoundFiles } from './found-files.ts';
import { type AskedLines, askedLines, type Locate, locatorOf, START } from './locate.ts';

/** A stretch of a command's output and the steps that may have printed it. */
export interface Piece extends LineRange {
  steps: Step[];
  /** The file that this stretch is all of, as checked against the disk. */
  file?: { path: string; lines: string[] };
}

/** A step and, where it reads one run of a file's lines, those lines. */
interface ExpectedOutput {
  step: Step;
  asked?: AskedLines | undefined;
}

/** The shell sorts a glob's matches by its locale, so only the output tells the order of the files. */
function inPrintedOrder(expected: ExpectedOutput[], locate: Locate): ExpectedOutput[] {
  if (expected.length === 1 || !expected.every(({ asked }) => asked)) return expected;
  const placed = expected.map((one) => ({ ...one, start: (one.asked && locate(one.asked, START)?.start) ?? 0 }));
  return placed.every(({ start }) => start > 0) ? placed.sort((a, b) => a.start - b.start) : expected;
}

/**
 * The line at which each `echo` printed. A line that occurs more or less often than it was echoed, such as `---`
 * beside a diff, may come from any command, so it divides nothing.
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
export function piecesOf(lines: readonly string[], steps: readonly Step[], workspace: Workspace): Piece[] {
  const locate = locatorOf(lines);
  const headings = headingsOf(lines, steps);
  const expected = withFoundFiles(steps, lines.length, locate, workspace).map((step) => {
    const ranges = step.kind === 'read' ? askedLines(step, workspace) : [];
    return { step, asked: ranges.length === 1 ? ranges[0] : undefined };
  });
  const pieces: Piece[] = [];
  let pending: Step[] = [];
  let from = START;
  const closeBefore = (line: number): void => {
    const range = trimBlank({ start: from.line, end: line - 1 }, lines);
    if (range) pieces.push({ ...range, steps: pending });
    pending = [];
  };
  for (const { step, asked } of inPrintedOrder(expected, locate)) {
    const line = headings.get(step) ?? 0;
    const heading = line >= from.line && { start: line, end: line, next: { line: line + 1, column: 0 } };
    const found = heading || (asked && locate(asked, from));
    if (!found) {
      pending.push(step);
      continue;
    }
    closeBefore(found.start);
    const file = step.kind === 'read' && asked?.range.start === 1 ? { path: step.path, lines: asked.lines } : undefined;
    pieces.push({ start: found.start, end: found.end, steps: [step], file });
    from = found.next;
  }
  closeBefore(lines.length + 1);
  return pieces;
}
