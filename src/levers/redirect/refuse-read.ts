// Decides which reads redirect mode refuses.
import { resolve } from 'node:path';
import { sum } from '../../base/sums.ts';
import { byteLength, isBinary, splitLines } from '../../base/text.ts';
import { isLargeFile } from '../../config/thresholds.ts';
import type { Workspace } from '../../conversation/workspace.ts';
import { between, fileRead, isKnown, isUnbounded, type ReadStep, selectedRanges } from '../../shell/steps.ts';
import { isKept } from '../condense/ways-back.ts';
import { budgetMessage, type Delegation, wholeReadMessage } from './message.ts';

export type ReadCall =
  | { kind: 'file'; path: string; offset?: number | undefined; limit?: number | undefined }
  | { kind: 'command'; command: string };

/** What this conversation has done so far, and what it can do instead of reading. */
export interface RedirectState extends Delegation {
  /** The lines of this file that have been charged to the slice budget. */
  slicedLines(path: string): number;
  /** Whether the file was delegated recently enough for its budget to be lifted. */
  isSanctioned(path: string): boolean;
  /** False where a refusal would be a dead end: the worker is down, or would not take this file. */
  canDelegate(path: string): boolean;
}

export interface Slice {
  path: string;
  lines: number;
}

export type ReadVerdict =
  /** `bytes` is the size of the text that was asked for. */
  | { kind: 'refused'; rule: 'whole' | 'offset' | 'budget'; message: string; paths: string[]; bytes: number }
  /** `slices` are to be charged to the budget. */
  | { kind: 'pass'; slices: Slice[] };

/** The share of one file that a call would show. */
interface AskedShare {
  path: string;
  lineCount: number;
  bytes: number;
  isWhole: boolean;
  isOfLargeFile: boolean;
}

/** Read shows these as pictures or cells, which the worker would get as raw bytes. */
const NOT_TEXT = /\.(png|jpe?g|gif|webp|bmp|ico|pdf|ipynb)$/i;

async function readsOf(call: ReadCall, workspace: Workspace): Promise<ReadStep[]> {
  if (call.kind === 'file') {
    const start = Math.max(1, call.offset ?? 1);
    const selections = [between(start, start + (call.limit ?? Infinity) - 1)];
    return [fileRead(resolve(workspace.cwd, call.path), selections)];
  }
  const { analyse } = await import('../../shell/analyse.ts');
  const { steps = [], overwrites = [] } = analyse(call.command, workspace) ?? {};
  return steps
    .filter((step) => step.kind === 'read')
    .filter((read) => isKnown(read.path) && !overwrites.includes(read.path) && !(read.isPiped && isUnbounded(read)));
}

function askedBy(read: ReadStep, workspace: Workspace): AskedShare[] {
  const text = NOT_TEXT.test(read.path) || isKept(read.path, workspace) ? undefined : workspace.readFile(read.path);
  if (!text || isBinary(text) || byteLength(text) > workspace.settings.max_payload_bytes) return [];
  const file = splitLines(text);
  const lines = selectedRanges(read, file.length)?.flatMap(({ start, end }) => file.slice(start - 1, end)) ?? [];
  if (lines.length === 0) return [];
  const isOfLargeFile = isLargeFile({ lineCount: file.length, bytes: byteLength(text) }, workspace.settings);
  const bytes = lines.length === file.length ? byteLength(text) : byteLength(lines.join('\n'));
  return [{ path: read.path, lineCount: lines.length, bytes, isWhole: isUnbounded(read), isOfLargeFile }];
}

const totalOf = (asked: readonly AskedShare[]): { lineCount: number; bytes: number; paths: string[] } => ({
  lineCount: sum(asked, ({ lineCount }) => lineCount),
  bytes: sum(asked, ({ bytes }) => bytes),
  paths: [...new Set(asked.map(({ path }) => path))],
});

/** Decides, before the call, whether `mode=redirect` refuses a read. */
export async function refuseRead(call: ReadCall, workspace: Workspace, state: RedirectState): Promise<ReadVerdict> {
  const { settings } = workspace;
  const all = (await readsOf(call, workspace)).flatMap((read) => askedBy(read, workspace));
  if (!all.some(({ isOfLargeFile }) => isOfLargeFile) && !isLargeFile(totalOf(all), settings)) {
    return { kind: 'pass', slices: [] };
  }
  const { isPassthrough } = await import('../../config/passthrough.ts');
  const asked = all.filter(({ path }) => !isPassthrough(path, settings) && state.canDelegate(path));
  const wording = { ...state, settings, isCommand: call.kind === 'command' };

  const whole = totalOf(asked.filter(({ isWhole }) => isWhole));
  if (isLargeFile(whole, settings)) {
    // The worker would turn away the very command that the refusal names.
    if (whole.bytes > settings.max_payload_bytes) return { kind: 'pass', slices: [] };
    const rule = call.kind === 'file' && call.offset !== undefined ? 'offset' : 'whole';
    return { kind: 'refused', rule, message: wholeReadMessage(whole, wording), paths: whole.paths, bytes: whole.bytes };
  }
  if (settings.slice_budget_lines === 0) return { kind: 'pass', slices: [] };
  const charged = asked.filter(({ path, isOfLargeFile }) => isOfLargeFile && !state.isSanctioned(path));
  const slices: Slice[] = [];
  for (const path of totalOf(charged).paths) {
    const { lineCount, bytes } = totalOf(charged.filter((slice) => slice.path === path));
    const usedLines = state.slicedLines(path);
    if (usedLines + lineCount > settings.slice_budget_lines) {
      return {
        kind: 'refused',
        rule: 'budget',
        message: budgetMessage({ path, lineCount, usedLines }, wording),
        paths: [path],
        bytes,
      };
    }
    slices.push({ path, lines: lineCount });
  }
  return { kind: 'pass', slices };
}
