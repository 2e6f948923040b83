// Decides whether a result is replaced by a view: makes one, prices it, and says what must be stored.
import { join } from 'node:path';
import { fingerprint } from '../../base/fingerprint.ts';
import { isInside } from '../../base/paths.ts';
import { gapsBetween, mergeRanges, trimBlank } from '../../base/ranges.ts';
import { byteLength, splitLines } from '../../base/text.ts';
import type { HookContext } from '../../conversation/context.ts';
import type { Fact } from '../../conversation/memory.ts';
import type { PassReason, ToolResult } from '../../conversation/result.ts';
import { fileKey, seenRange } from '../../conversation/seen.ts';
import { type Estimate, estimate } from '../../cost/gate.ts';
import type { Price } from '../../cost/prices.ts';
import type { Format, Part } from '../../formats/draft.ts';
import { composeView, isLossless, type View, type Wording } from '../../formats/view.ts';
import { type Proposal, type ProposalInputs, propose } from './propose.ts';
import { type FollowUp, followUp, hasBackedOff, keyOf } from './ways-back.ts';

/** The most of a result that its view may take, if the view omits something and if it only regroups. */
const MAX_OMITTING_SHARE = 0.5;
const MAX_LOSSLESS_SHARE = 0.8;

/** Everything that a decision depends on besides the result. */
export interface DecisionInputs extends ProposalInputs {
  callId: string;
  price: Price;
  contextTokens: number;
  wording: Wording;
  /** The folder that the model may read in without a prompt. */
  project: string;
  /** Where originals can be kept. Without it, a result that would need one passes. */
  originalsDir?: string | undefined;
}

/** A view that was made, with its size and what it is expected to save and cost. */
export interface PricedView extends Estimate {
  format: Format;
  view: View;
  viewBytes: number;
  isLossless: boolean;
}

interface Passed {
  kind: 'pass';
  reason: PassReason;
  priced?: PricedView;
}

interface Condensed {
  kind: 'condensed';
  priced: PricedView;
  /** Files that the view names. They must be on disk before it is shown. */
  keep: { path: string; text: string }[];
  facts: Fact[];
}

export type Decision = (Passed & FollowUp) | Condensed;

/** Whether the exact text is one Read or command away without a copy of it. */
function isAtHand(result: ToolResult, parts: readonly Part[], { project, wording }: DecisionInputs): boolean {
  if (result.kind === 'file') return isInside(project, result.path);
  return result.savedPath !== undefined || (wording.reader === 'shell' && parts.every(({ path }) => path));
}

/** What the model knows of a file after seeing this part: its open lines, and no more. */
function factsOfPart({ path, lines, draft }: Part, result: ToolResult): Fact[] {
  if (!path) return [];
  const pageLines = result.kind === 'file' ? splitLines(result.text).length : lines.length;
  const lineCount = result.kind === 'file' && lines.length <= pageLines ? result.totalLines : lines.length;
  const open = mergeRanges(
    draft.rows.flatMap((row) => (row.kind === 'open' ? { start: row.line, end: row.line } : [])),
  );
  if (!gapsBetween(open, lines.length).some((gap) => trimBlank(gap, lines))) return [{ type: 'all-seen', path }];
  return [
    { type: 'asked', key: fileKey(path) },
    { type: 'unseen', path, lineCount, pageLines: lineCount > pageLines ? pageLines : undefined },
    ...open.map(({ start, end }): Fact => ({ type: 'seen', path, ...seenRange(start, lines.slice(start - 1, end)) })),
  ];
}

function objection(
  result: ToolResult,
  { viewBytes, isLossless, savingUsd, costUsd }: PricedView,
): PassReason | undefined {
  if (viewBytes > (result.maxViewBytes ?? Infinity)) return 'view-too-large';
  // A view of a saved output replaces the host's short preview, so it need not be smaller or pay.
  if (result.savedPath) return undefined;
  if (viewBytes > result.deliveredBytes * (isLossless ? MAX_LOSSLESS_SHARE : MAX_OMITTING_SHARE))
    return 'view-too-large';
  return savingUsd > costUsd ? undefined : 'would-not-pay';
}

function judgeProposal(result: ToolResult, { parts, workerUsd }: Proposal, inputs: DecisionInputs): Passed | Condensed {
  const { workspace, memory, wording, originalsDir, contextTokens } = inputs;
  const { format } = (parts.find(({ draft }) => draft.rows.some(({ kind }) => kind !== 'open')) ?? parts[0]).draft;
  if (hasBackedOff(memory, format)) return { kind: 'pass', reason: 'backed-off' };

  const needsCopy = !isAtHand(result, parts, inputs);
  if (needsCopy && !originalsDir) return { kind: 'pass', reason: 'cannot-keep' };
  const { text, savedPath } = result;
  const keep = needsCopy ? [{ path: join(originalsDir ?? '', `${fingerprint(text)}.txt`), text }] : [];
  const keptPath = savedPath ?? keep[0]?.path;

  const view = composeView(result, parts, { ...wording, cwd: workspace.cwd, keptPath });
  const numberBytes = wording.rowNumbersFrom ? view.text.split('\n').length * `${wording.rowNumbersFrom}\t`.length : 0;
  const viewBytes = byteLength(view.text) + numberBytes;
  const trade = {
    omittedBytes: result.deliveredBytes - viewBytes,
    isFile: result.kind === 'file',
    isLossless: isLossless(parts),
    contextTokens,
    workerUsd,
  };
  const priced = { format, view, viewBytes, isLossless: trade.isLossless, ...estimate(trade, inputs.price) };
  const reason = objection(result, priced);
  if (reason) return { kind: 'pass', reason, priced };

  const key = keyOf(result);
  const paths = [...parts.map(({ path }) => path), keptPath].filter((path) => path !== undefined);
  const facts: Fact[] = [
    { type: 'asked', key },
    { type: 'viewed', id: inputs.callId, key, format, paths },
    ...parts.flatMap((part) => factsOfPart(part, result)),
  ];
  return { kind: 'condensed', priced, keep, facts };
}

/** The one decision that the hosts, the CLI and replay all make: a view of this result, or why it passes. */
export async function decide(result: ToolResult, inputs: DecisionInputs): Promise<Decision> {
  const proposal = await propose(result, inputs);
  const outcome: Passed | Condensed =
    typeof proposal === 'string' ? { kind: 'pass', reason: proposal } : judgeProposal(result, proposal, inputs);
  if (outcome.kind === 'condensed') return outcome;
  const { facts, followedView } = await followUp(result, inputs.memory, inputs.workspace);
  // A file whose view was too large or would not pay is not mapped when it is read again.
  if (outcome.priced && result.kind === 'file') facts.push({ type: 'asked', key: keyOf(result) });
  return { ...outcome, facts, followedView };
}

/** A map's one line on asking the worker instead of reading, for a loop that has a tool to ask with. */
export function delegationLine({
  settings,
  front,
  agent,
  agentType = '',
  tools,
}: Pick<HookContext, 'settings' | 'front' | 'agent' | 'agentType' | 'tools'>): string | undefined {
  // Where the host lists no tools, only its own kinds of subagent are known to have them all.
  const has = (tool: string): boolean =>
    tools?.includes(tool) ?? (!agent || front === 'codex' || /^(general-purpose|Explore|Plan|fork)$/.test(agentType));
  const [tool, how] =
    front === 'module' ? ['mcp__shunt__read', 'mcp__shunt__read'] : ['Bash', 'shunt read --question Q --paths FILE'];
  return settings.model && has(tool) ? `A cheap model can answer from it: ${how}` : undefined;
}
