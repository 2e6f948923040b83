import { isUnbounded, type Step } from '../../shell/steps.ts';
import type { Draft, Part, Row } from '../draft.ts';
import { renderedBytes } from '../render.ts';
import type { Aids, OutputResult, PassReason } from '../result.ts';
import { byteLength, splitLines } from '../text.ts';
import { asLog, draftOf, isAnyPassthrough, type Means, pathsRead, type Verdict } from './formats.ts';
import { type Piece, piecesOf } from './pieces.ts';

/** What a view's first lines take of its room. */
const HEADER_BYTES = 450;

/** What printed the result. A tool counts as the command that does its job. */
async function stepsOf(result: OutputResult, aids: Aids): Promise<Step[]> {
  if (result.kind === 'listing') return [{ kind: 'listing' }];
  if (result.kind === 'data') return [{ kind: 'other' }];
  if (result.kind === 'search') {
    if (result.mode !== 'content') return [{ kind: result.mode === 'count' ? 'answer' : 'listing' }];
    return [{ kind: 'search', pattern: result.pattern, path: result.path, cwd: aids.cwd }];
  }
  const { analyse } = await import('../../shell/analyse.ts');
  const steps = analyse(result.command, aids)?.steps.filter(({ kind }) => kind !== 'silent');
  return steps?.length ? steps : [{ kind: 'other' }];
}

function shifted(row: Row, by: number): Row {
  if (row.kind === 'note') return row;
  return row.kind === 'fold' ? { ...row, start: row.start + by, end: row.end + by } : { ...row, line: row.line + by };
}

const linesOf = (piece: Piece, output: readonly string[]): readonly string[] =>
  piece.file?.lines ?? output.slice(piece.start - 1, piece.end);

function partOf(piece: Piece, draft: Draft, output: readonly string[]): Part {
  if (piece.file) return { draft, ...piece.file };
  const rows = draft.rows.map((row) => shifted(row, piece.start - 1));
  return { draft: { ...draft, rows }, lines: output, within: { start: piece.start, end: piece.end } };
}

/** A draft that shows every line. */
const whole = (lines: readonly string[], { format }: Draft): Draft => ({
  format,
  summary: 'whole',
  rows: lines.map((_, index) => ({ kind: 'open', line: index + 1 })),
});

/** Each piece folds by its own format or not at all, so that no format meets another's answer. */
async function partsOf(
  output: readonly string[],
  pieces: readonly Piece[],
  means: Means,
): Promise<Part[] | PassReason> {
  const verdicts: Verdict[] = [];
  for (const piece of pieces) {
    const lines = linesOf(piece, output);
    const isSmall = pieces.length > 1 && byteLength(lines.join('\n')) <= means.aids.settings.output_min_bytes;
    verdicts.push(isSmall && !piece.file ? 'small' : await draftOf(lines, piece.steps, means, Boolean(piece.file)));
  }
  const folded = verdicts.find((verdict) => typeof verdict !== 'string');
  if (!folded)
    return verdicts.filter((verdict) => typeof verdict === 'string').find((reason) => reason !== 'small') ?? 'small';
  return pieces.map((piece, index) => {
    const verdict = verdicts[index];
    return partOf(piece, typeof verdict === 'object' ? verdict : whole(linesOf(piece, output), folded), output);
  });
}

async function condense(result: OutputResult, means: Means): Promise<Part[] | PassReason> {
  const { aids } = means;
  const steps = await stepsOf(result, aids);
  if (steps.some(({ kind }) => kind === 'own')) return 'own-output';
  if (steps.some((step) => step.kind === 'read' && !isUnbounded(step))) return 'exact-request';

  const lines = splitLines(result.text);
  const asParts = (verdict: Verdict): Part[] | PassReason =>
    typeof verdict === 'string' ? verdict : [{ draft: verdict, lines }];
  const command = result.kind === 'command' ? result.command : undefined;
  if (command && aids.settings.noisy_patterns.some((pattern) => new RegExp(pattern).test(command))) {
    if (await isAnyPassthrough(pathsRead(steps), aids)) return 'passthrough-glob';
    return asParts(await asLog(lines, means, true));
  }

  const kinds = new Set(steps.map(({ kind }) => kind).filter((kind) => kind !== 'text'));
  if ([...kinds].every((kind) => kind === 'answer' || kind === 'other') && /^\s{0,8}[[{]/m.test(result.text)) {
    const { condenseJson, isJson } = await import('../json/condense-json.ts');
    const part = condenseJson(result.text);
    if (part) return [part];
    if (isJson(result.text)) return 'unrecognised';
  }
  // Runs with headings between them are one log.
  if (kinds.size === 1 && kinds.has('other')) return asParts(await draftOf(lines, steps, means));
  return partsOf(lines, piecesOf(lines, steps, aids), means);
}

/** The parts of a view of a command's or a tool's output, or why it reaches the model as it is. */
export async function condenseOutput(result: OutputResult, aids: Aids): Promise<Part[] | PassReason> {
  const roomBytes = result.savedPath ? 2 * result.deliveredBytes - HEADER_BYTES : undefined;
  const parts = await condense(result, { aids, roomBytes });
  if (typeof parts === 'string' || roomBytes === undefined) return parts;
  return parts.reduce((sum, part) => sum + renderedBytes(part), 0) > roomBytes ? 'view-too-large' : parts;
}
