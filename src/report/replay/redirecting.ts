import { byteLength, splitLines } from '../../base/text.ts';
import type { Call } from '../../conversation/call.ts';
import { type Fact, remember } from '../../conversation/memory.ts';
import { NOTHING_RECENT } from '../../conversation/recent.ts';
import type { ToolResult } from '../../conversation/result.ts';
import type { Workspace } from '../../conversation/workspace.ts';
import { ASSUMED_PRICE, priceOf } from '../../cost/prices.ts';
import { ANSWER_SHARE, requestUsd, type Terms } from '../../cost/terms.ts';
import { isKept, keyOf } from '../../levers/condense/ways-back.ts';
import { type ReadCall, refuseRead } from '../../levers/redirect/refuse-read.ts';
import { plainWholeRead } from '../../shell/plain-whole-read.ts';
import { frame } from '../../transcript/result-frame.ts';
import { contextTokensAt, type Replaced, type Stage, workspaceAt } from './stage.ts';

/** Keeps a row that claims a line in the billions from filling the memory. */
const MAX_PADDING_LINES = 1_000_000;

const padding = (lineCount: number): string => '\n'.repeat(Math.min(MAX_PADDING_LINES, Math.max(0, lineCount)));

/** The read that gave a result, and as much of its file as the result shows. Other lines are blank. */
function readOf(
  { input }: Call,
  result: ToolResult,
  workspace: Workspace,
): { call: ReadCall; text: string } | undefined {
  if (result.kind === 'command') {
    const isOneFile = !result.isError && plainWholeRead(result.command, workspace)?.length === 1;
    return isOneFile ? { call: { kind: 'command', command: result.command }, text: result.text } : undefined;
  }
  if (result.kind !== 'file' || String(input.allow_large) === 'true') return undefined;
  const [offset, limit] = [input.offset, input.limit].map((value) => Number(value) || undefined);
  const linesAfter = result.totalLines - (result.startLine - 1) - splitLines(result.text).length;
  const text = padding(result.startLine - 1) + result.text + padding(linesAfter);
  return { call: { kind: 'file', path: result.path, offset, limit }, text };
}

/**
 * `mode=redirect`: the refusal costs a request, the worker reads the file, and its answer is then charged as a
 * view would be.
 */
export async function redirect(call: Call, stage: Stage): Promise<Replaced | undefined> {
  const { settings, memory, meter, tally, price } = stage;
  const result =
    call.tool === 'Read' || call.tool === 'Bash' ? frame(call, stage.cwd, () => undefined)?.result : undefined;
  const workspace = workspaceAt(stage, NOTHING_RECENT);
  const read = result && readOf(call, result, workspace);
  if (!read) return undefined;
  const isWhole = result.kind !== 'file' || !result.isExactRequest;
  if (isWhole && memory.asked.has(keyOf(result))) return undefined;
  const verdict = await refuseRead(
    read.call,
    { ...workspace, readFile: () => read.text },
    {
      delegate: 'cli',
      program: 'shunt',
      slicedLines: (path) => memory.slicedLines.get(path) ?? 0,
      isSanctioned: (path) => memory.delegatedAtMs.has(path),
      canDelegate: (path) => !isKept(path, workspace),
    },
  );
  if (verdict.kind === 'pass') {
    remember(
      memory,
      verdict.slices.map(({ path, lines }): Fact => ({ type: 'sliced', path, lineCount: lines })),
    );
    return undefined;
  }
  remember(
    memory,
    verdict.paths.map((path): Fact => ({ type: 'delegated', path, atMs: 0 })),
  );
  if (isWhole) remember(memory, [{ type: 'asked', key: keyOf(result) }]);

  const { deliveredBytes } = result;
  const answerBytes = deliveredBytes * ANSWER_SHARE;
  const worker = priceOf(settings.model, { contextTokens: deliveredBytes / price.bytesPerToken }) ?? ASSUMED_PRICE;
  const workerUsd = (deliveredBytes * worker.input + answerBytes * worker.output) / worker.bytesPerToken / 1e6;
  const oneRequestUsd = requestUsd(contextTokensAt(stage), price);
  const messageBytes = byteLength(verdict.message);
  const backBytes = (terms: Terms): number => (deliveredBytes - answerBytes) * terms.comesBack;
  meter.book({
    lever: 'redirect',
    tool: call.tool,
    count: 1,
    freshBytes: (terms) => deliveredBytes - messageBytes - answerBytes - backBytes(terms),
    costUsd: (terms) => (1 + terms.requestsPerRead) * oneRequestUsd + workerUsd,
  });
  tally.replacedBytes += deliveredBytes;
  tally.shownBytes += messageBytes + answerBytes;
  return { text: verdict.message, backBytes };
}
