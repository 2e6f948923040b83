// Chooses the format for a result and has it make the parts of a view.
import { byteLength, isBinary, splitLines } from '../../base/text.ts';
import { isLargeFile } from '../../config/thresholds.ts';
import type { Memory } from '../../conversation/memory.ts';
import { MAX_CUT_VIEW_BYTES, MAX_READ_BYTES } from '../../conversation/pages.ts';
import {
  type CommandResult,
  type FileResult,
  isCut,
  type OutputResult,
  type PassReason,
  type ToolResult,
} from '../../conversation/result.ts';
import { fileKey } from '../../conversation/seen.ts';
import type { Workspace } from '../../conversation/workspace.ts';
import { type Draft, HEADER_BYTES, type Part } from '../../formats/draft.ts';
import type { Page } from '../../formats/map/outline.ts';
import { isKept, keyOf, namedIn } from './ways-back.ts';

/** Has the worker describe a file, given the parser's draft if there is one. Nothing: that draft stands. */
export type Digester = (
  file: { path: string; lines: readonly string[] },
  draft: Draft | undefined,
) => Promise<{ draft: Draft; workerUsd: number } | undefined>;

export interface Proposal {
  parts: [Part, ...Part[]];
  workerUsd: number;
}

export interface ProposalInputs {
  workspace: Workspace;
  memory: Memory;
  digest?: Digester | undefined;
  /** A hook or plugin may redact this tool's results, so a view may use only the text that was delivered. */
  isFiltered?: boolean | undefined;
}

/** All the lines of a file whose Read gave one page, if that page is word for word how the file starts. */
function linesPastPage(
  { path, totalLines }: FileResult,
  page: readonly string[],
  workspace: Workspace,
): string[] | undefined {
  const text = totalLines > page.length ? workspace.readFile(path) : undefined;
  if (text === undefined || text.length > MAX_READ_BYTES) return undefined;
  const lines = splitLines(text);
  const start = page.join('\n').replace(/^\uFEFF/, '');
  return lines.length > page.length && lines.join('\n').startsWith(start) ? lines : undefined;
}

async function draftOfFile(file: Page, workspace: Workspace, roomBytes?: number): Promise<Draft | undefined> {
  const { isLogFile } = await import('../../formats/output/formats.ts');
  if (isLogFile(file.path, file.lines))
    return (await import('../../formats/log/condense-log.ts')).condenseLog(file.lines, { roomBytes });
  return (await import('../../formats/map/map-file.ts')).mapFile(file, workspace, roomBytes);
}

async function proposeForFile(
  result: FileResult,
  { workspace: disk, memory, digest, isFiltered }: ProposalInputs,
): Promise<Proposal | PassReason> {
  const workspace = isFiltered ? { ...disk, readFile: () => undefined } : disk;
  if (result.isExactRequest || result.startLine !== 1) return 'exact-request';
  const { path, totalLines } = result;
  if (!isLargeFile({ lineCount: totalLines, bytes: byteLength(result.text) }, workspace.settings)) return 'small';
  if (memory.asked.has(keyOf(result))) return 'repeated';
  const { isPassthrough } = await import('../../config/passthrough.ts');
  if (isPassthrough(path, workspace.settings)) return 'passthrough-glob';
  if (isBinary(result.text)) return 'unrecognised';

  const page = splitLines(result.text);
  const whole = linesPastPage(result, page, workspace);
  const ofWhole =
    whole &&
    (await draftOfFile({ path, lines: whole, totalLines: whole.length }, workspace, MAX_CUT_VIEW_BYTES - HEADER_BYTES));
  const lines = whole && ofWhole ? whole : page;
  const parsed = ofWhole ?? (await draftOfFile({ path, lines, totalLines }, workspace));
  const { draft, workerUsd } = (await digest?.({ path, lines }, parsed)) ?? { draft: parsed, workerUsd: 0 };
  return draft ? { parts: [{ draft, lines, path }], workerUsd } : 'unrecognised';
}

/** A command that printed one file whole, which no format fits, may get the worker's digest as its Read would. */
async function digestOfPrinted(
  result: CommandResult,
  { workspace, digest }: ProposalInputs,
): Promise<Proposal | undefined> {
  if (!digest || result.savedPath) return undefined;
  const { plainWholeRead } = await import('../../shell/analyse.ts');
  const { linesShown } = await import('../../formats/output/lines-shown.ts');
  const [file] =
    plainWholeRead(result.command, workspace)?.length === 1 && !result.isError ? linesShown(result, workspace) : [];
  const made = file && (await digest(file, undefined));
  return made && { parts: [{ draft: made.draft, lines: file.lines, path: file.path }], workerUsd: made.workerUsd };
}

async function proposeForOutput(result: OutputResult, inputs: ProposalInputs): Promise<Proposal | PassReason> {
  const { workspace, memory } = inputs;
  if (byteLength(result.text) <= workspace.settings.output_min_bytes) return 'small';
  if (inputs.isFiltered && isCut(result)) return 'other-hook';
  if (result.text.startsWith('[shunt]')) return 'own-output';
  if (memory.asked.has(keyOf(result))) return 'repeated';
  const { condenseOutput } = await import('../../formats/output/condense-output.ts');
  const parts = await condenseOutput(result, workspace);
  if (parts === 'unrecognised' && result.kind === 'command') return (await digestOfPrinted(result, inputs)) ?? parts;
  if (typeof parts === 'string') return parts;
  const [first, ...rest] = parts;
  if (!first) return 'unrecognised';
  if (parts.every(({ path }) => path && memory.asked.has(fileKey(path)))) return 'repeated';
  return { parts: [first, ...rest], workerUsd: 0 };
}

/** The parts that a result's view would have, or why it gets none, before its size and cost are checked. */
export async function propose(result: ToolResult, inputs: ProposalInputs): Promise<Proposal | PassReason> {
  const { disabled, mode } = inputs.workspace.settings;
  if (disabled || mode !== 'condense') return 'off';
  if (isKept(namedIn(result), inputs.workspace)) return 'exact-request';
  return result.kind === 'file' ? proposeForFile(result, inputs) : proposeForOutput(result, inputs);
}
