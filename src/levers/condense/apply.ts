// Carries out the decision on a result: keeps the original, arms the guard and writes the ledger record.
import { writePrivate } from '../../base/files.ts';
import { ASSUMED_CONTEXT_TOKENS, type HookContext } from '../../conversation/context.ts';
import type { ToolResult } from '../../conversation/result.ts';
import { loadMemory, saveFacts, saveMarkers, saveTranscriptPath } from '../../conversation/state.ts';
import { openWorkspace } from '../../conversation/workspace.ts';
import { assumedPriceOf } from '../../cost/prices.ts';
import type { Wording } from '../../formats/view.ts';
import { book } from '../../ledger/ledger.ts';
import type { ResultEntry } from '../../ledger/records.ts';
import { markerFingerprint } from '../guard/refusals.ts';
import { type Decision, type DecisionInputs, decide } from './decide.ts';
import type { Digester } from './propose.ts';

export interface ArrivedResult {
  callId: string;
  tool: string;
  result: ToolResult;
  wording: Wording;
  /** The size of the host's notices that stay around a view. */
  noticeBytes: number;
}

function inputsOf(context: HookContext, { callId, wording }: ArrivedResult): DecisionInputs {
  const { settings, project, originalsDir, isFiltered } = context;
  return {
    callId,
    wording,
    project,
    originalsDir,
    isFiltered,
    workspace: openWorkspace(context),
    memory: loadMemory(settings.state_dir, context),
    price: assumedPriceOf(context.model),
    contextTokens: context.contextTokens || ASSUMED_CONTEXT_TOKENS,
  };
}

const programOf = async (result: ToolResult): Promise<string | undefined> =>
  result.kind === 'command' ? (await import('../../shell/main-program.ts')).mainProgram(result.command) : undefined;

function ledgerEntryOf(
  { callId, tool, result, noticeBytes }: ArrivedResult,
  decision: Decision,
  inputs: DecisionInputs,
): ResultEntry {
  const { priced } = decision;
  const inMicros = (usd: number | undefined): number | undefined => usd && Number(usd.toFixed(6));
  return {
    type: 'result',
    call: callId,
    tool,
    path: result.kind === 'file' ? result.path : undefined,
    outcome: decision.kind === 'pass' ? decision.reason : 'condensed',
    format: priced?.format,
    deliveredBytes: result.deliveredBytes + noticeBytes,
    shownBytes: (decision.kind === 'pass' ? result.deliveredBytes : decision.priced.viewBytes) + noticeBytes,
    contextTokens: inputs.contextTokens,
    viewBytes: priced?.viewBytes,
    isLossless: priced?.isLossless || undefined,
    savingUsd: inMicros(priced?.savingUsd),
    costUsd: inMicros(priced?.costUsd),
    follows: decision.kind === 'pass' ? decision.followedView : undefined,
    isDryRun: inputs.workspace.settings.dry_run || undefined,
  };
}

/**
 * Decides on a result, saves its original and writes the ledger record. Gives the view to show in its place, or
 * nothing. It throws where the original, the guard or the record cannot be stored, and the result then passes.
 */
export async function applyDecision(
  context: HookContext,
  arrival: ArrivedResult,
  digest?: Digester,
): Promise<string | undefined> {
  const { state_dir, dry_run } = context.settings;
  const inputs = { ...inputsOf(context, arrival), digest };
  const decision = await decide(arrival.result, inputs);
  const entry = ledgerEntryOf(arrival, decision, inputs);
  const isShown = decision.kind === 'condensed' && !dry_run;
  if (isShown) {
    if (context.transcriptPath) saveTranscriptPath(state_dir, context.session, context.transcriptPath);
    for (const { path, text } of decision.keep) writePrivate(path, text);
    saveMarkers(state_dir, context, decision.priced.view.markers.map(markerFingerprint));
  }
  const isUnshown = decision.kind === 'condensed' && dry_run;
  saveFacts(state_dir, context, isUnshown ? decision.facts.filter(({ type }) => type === 'asked') : decision.facts);
  if (entry.follows || (entry.outcome !== 'small' && entry.outcome !== 'off'))
    book(state_dir, context, { ...entry, program: await programOf(arrival.result) });
  return isShown ? decision.priced.view.text : undefined;
}
