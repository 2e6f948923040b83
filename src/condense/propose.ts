import type { Memory } from '../store/memory.ts';
import type { Draft, Part } from './draft.ts';
import { isLargeFile } from './large.ts';
import type { Aids, CommandResult, FileResult, OutputResult, PassReason, ToolResult } from './result.ts';
import { byteLength, splitLines } from './text.ts';
import { fileKey, isKept, keyOf, targetOf } from './ways-back.ts';

/** Has the worker describe a file, given the parser's draft if there is one. Nothing: that draft stands. */
export type Digester = (
  file: { path: string; lines: readonly string[] },
  draft: Draft | undefined,
) => Promise<{ draft: Draft; workerUsd: number } | undefined>;

export interface Proposal {
  parts: [Part, ...Part[]];
  workerUsd: number;
}

interface Means {
  aids: Aids;
  memory: Memory;
  digest?: Digester | undefined;
}

async function proposeForFile(result: FileResult, { aids, memory, digest }: Means): Promise<Proposal | PassReason> {
  if (result.isExactRequest || result.startLine !== 1) return 'exact-request';
  const { path, totalLines } = result;
  if (!isLargeFile({ lineCount: totalLines, bytes: byteLength(result.text) }, aids.settings)) return 'small';
  if (memory.asked.has(keyOf(result))) return 'repeated';
  const { isPassthrough } = await import('./thresholds.ts');
  if (isPassthrough(path, aids.settings)) return 'passthrough-glob';
  if (result.text.includes('\0')) return 'unrecognised';

  const lines = splitLines(result.text);
  const parsed = /\.log(\.\d+)?$/i.test(path)
    ? (await import('./log/condense-log.ts')).condenseLog(lines)
    : await (await import('./map/map-file.ts')).mapFile({ path, lines, totalLines }, aids);
  const { draft, workerUsd } = (await digest?.({ path, lines }, parsed)) ?? { draft: parsed, workerUsd: 0 };
  return draft ? { parts: [{ draft, lines, path }], workerUsd } : 'unrecognised';
}

/** A command that printed one file whole, which no format fits, may get the worker's digest as its Read would. */
async function digestOfPrinted(result: CommandResult, { aids, digest }: Means): Promise<Proposal | undefined> {
  if (!digest || result.savedPath) return undefined;
  const { plainWholeRead } = await import('./redirect/plain-whole-read.ts');
  const { linesShown } = await import('./output/lines-shown.ts');
  const [file] = plainWholeRead(result.command, aids)?.length === 1 && !result.isError ? linesShown(result, aids) : [];
  const made = file && (await digest(file, undefined));
  return made && { parts: [{ draft: made.draft, lines: file.lines, path: file.path }], workerUsd: made.workerUsd };
}

async function proposeForOutput(result: OutputResult, means: Means): Promise<Proposal | PassReason> {
  const { aids, memory } = means;
  if (byteLength(result.text) <= aids.settings.output_min_bytes) return 'small';
  if (result.text.startsWith('[shunt]')) return 'own-output';
  if (memory.asked.has(keyOf(result))) return 'repeated';
  const { condenseOutput } = await import('./output/condense-output.ts');
  const parts = await condenseOutput(result, aids);
  if (parts === 'unrecognised' && result.kind === 'command') return (await digestOfPrinted(result, means)) ?? parts;
  if (typeof parts === 'string') return parts;
  const [first, ...rest] = parts;
  if (!first) return 'unrecognised';
  if (parts.every(({ path }) => path && memory.asked.has(fileKey(path)))) return 'repeated';
  return { parts: [first, ...rest], workerUsd: 0 };
}

/** The parts that a result's view would have, or why it gets none, before size and cost are weighed. */
export async function propose(result: ToolResult, means: Means): Promise<Proposal | PassReason> {
  const { disabled, mode } = means.aids.settings;
  if (disabled || mode !== 'condense') return 'off';
  if (isKept(targetOf(result), means.aids)) return 'exact-request';
  return result.kind === 'file' ? proposeForFile(result, means) : proposeForOutput(result, means);
}
