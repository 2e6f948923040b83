// Makes the parts of a view of a chain's output, each piece in its own format.
import type { LineRange } from '../../base/ranges.ts';
import { byteLength } from '../../base/text.ts';
import type { PassReason } from '../../conversation/result.ts';
import type { Step } from '../../shell/steps.ts';
import { type Draft, openRange, type Part, type Row } from '../draft.ts';
import { draftOf, type FormatInputs, type FormatOutcome } from './formats.ts';
import { type Piece, piecesOf } from './pieces.ts';

const READ_ERROR = /^(cat|nl|sed|xargs|find|fatal): /;

const shifted = ({ start, end }: LineRange, by: number): LineRange => ({ start: start + by, end: end + by });

function shiftedRow(row: Row, by: number): Row {
  if (row.kind === 'note') return { ...row, covers: row.covers && shifted(row.covers, by) };
  return row.kind === 'fold' ? { ...row, ...shifted(row, by) } : { ...row, line: row.line + by };
}

const linesOf = (piece: Piece, output: readonly string[]): readonly string[] =>
  piece.file?.lines ?? output.slice(piece.start - 1, piece.end);

function partOf(piece: Piece, draft: Draft, output: readonly string[]): Part {
  if (piece.file) return { draft, ...piece.file };
  const rows = draft.rows.map((row) => shiftedRow(row, piece.start - 1));
  const comments = draft.comments?.map((range) => shifted(range, piece.start - 1));
  return { draft: { ...draft, rows, comments }, lines: output, within: { start: piece.start, end: piece.end } };
}

/** A draft that shows every line. */
const whole = (lines: readonly string[], { format }: Draft): Draft => ({
  format,
  summary: 'whole',
  isLossless: true,
  rows: openRange({ start: 1, end: lines.length }),
});

/** Each piece folds by its own format or not at all, so that one format never folds what another command printed. */
export async function chainParts(
  output: readonly string[],
  steps: readonly Step[],
  inputs: FormatInputs,
): Promise<Part[] | PassReason> {
  const verdicts: FormatOutcome[] = [];
  const pieces = piecesOf(output, steps, inputs.workspace);
  const hasProgram = steps.some(({ kind }) => kind === 'other');
  for (const piece of pieces) {
    const lines = linesOf(piece, output);
    const isSmall = pieces.length > 1 && byteLength(lines.join('\n')) <= inputs.workspace.settings.output_min_bytes;
    // Hosts may put error output anywhere, and a map of unchecked text would fold it away.
    const isUnchecked = !piece.file && piece.steps.some(({ kind }) => kind === 'read');
    if (isSmall && !piece.file) verdicts.push('small');
    else if (isUnchecked && (hasProgram || lines.some((line) => READ_ERROR.test(line)))) verdicts.push('unrecognised');
    else {
      const roomBytes = inputs.roomBytes && (inputs.roomBytes * lines.length) / output.length;
      verdicts.push(await draftOf(lines, piece.steps, { ...inputs, roomBytes }, Boolean(piece.file)));
    }
  }
  const folded = verdicts.find((verdict) => typeof verdict !== 'string');
  if (!folded)
    return verdicts.filter((verdict) => typeof verdict === 'string').find((reason) => reason !== 'small') ?? 'small';
  return pieces.map((piece, index) => {
    const verdict = verdicts[index];
    return partOf(piece, typeof verdict === 'object' ? verdict : whole(linesOf(piece, output), folded), output);
  });
}
