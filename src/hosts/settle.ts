import { type Decision, decide, type Situation } from '../condense/decide.ts';
import type { ToolResult } from '../condense/result.ts';
import type { Wording } from '../condense/view.ts';
import { markerFingerprint } from '../condense/write-guard.ts';
import { book } from '../ledger/ledger.ts';
import { ASSUMED_PRICE, priceOf } from '../ledger/prices.ts';
import type { ResultEntry } from '../ledger/records.ts';
import { loadMemory, saveFacts, saveMarkers, saveTranscriptPath } from '../store/conversation.ts';
import { writePrivate } from '../store/files.ts';
import { ASSUMED_CONTEXT_TOKENS, type Scene } from '../store/scene.ts';
import { diskAids } from '../store/workspace.ts';

export interface Arrival {
  callId: string;
  tool: string;
  result: ToolResult;
  wording: Wording;
  /** The size of the host's notices that stay around a view. */
  noticeBytes: number;
}

async function situationOf(scene: Scene, { callId, wording }: Arrival): Promise<Situation> {
  const { settings, cwd, project, originalsDir } = scene;
  const wantsDigest = settings.summaries !== 'off' && !settings.dry_run;
  return {
    callId,
    wording,
    project,
    originalsDir,
    aids: diskAids(settings, cwd, scene.recent, project),
    memory: loadMemory(settings.state_dir, scene),
    price: priceOf(scene.model) ?? ASSUMED_PRICE,
    contextTokens: scene.contextTokens || ASSUMED_CONTEXT_TOKENS,
    digest: wantsDigest ? (await import('../delegate/digest.ts')).digesterFor(scene) : undefined,
  };
}

function entryOf(
  { callId, tool, result, noticeBytes }: Arrival,
  decision: Decision,
  situation: Situation,
): ResultEntry {
  const { weighed } = decision;
  const inMicros = (usd: number | undefined): number | undefined => usd && Number(usd.toFixed(6));
  return {
    type: 'result',
    call: callId,
    tool,
    path: result.kind === 'file' ? result.path : undefined,
    outcome: decision.kind === 'pass' ? decision.reason : 'condensed',
    format: weighed?.format,
    deliveredBytes: result.deliveredBytes + noticeBytes,
    shownBytes: (decision.kind === 'pass' ? result.deliveredBytes : decision.weighed.viewBytes) + noticeBytes,
    contextTokens: situation.contextTokens,
    viewBytes: weighed?.viewBytes,
    savingUsd: inMicros(weighed?.savingUsd),
    costUsd: inMicros(weighed?.costUsd),
    follows: decision.kind === 'pass' ? decision.followedView : undefined,
    isDryRun: situation.aids.settings.dry_run || undefined,
  };
}

/**
 * Decides on a result and makes the decision good on disk. Gives the view to show in its place, or
 * nothing. It throws where the original, the guard or the record cannot be stored, and the result then passes.
 */
export async function settle(scene: Scene, arrival: Arrival): Promise<string | undefined> {
  const { state_dir, dry_run } = scene.settings;
  const situation = await situationOf(scene, arrival);
  const decision = await decide(arrival.result, situation);
  const entry = entryOf(arrival, decision, situation);
  const isShown = decision.kind === 'condensed' && !dry_run;
  if (isShown) {
    if (scene.transcriptPath) saveTranscriptPath(state_dir, scene.session, scene.transcriptPath);
    for (const { path, text } of decision.keep) writePrivate(path, text);
    saveMarkers(state_dir, scene, decision.weighed.view.markers.map(markerFingerprint));
  }
  const isUnshown = decision.kind === 'condensed' && dry_run;
  saveFacts(state_dir, scene, isUnshown ? decision.facts.filter(({ type }) => type === 'asked') : decision.facts);
  if (entry.follows || (entry.outcome !== 'small' && entry.outcome !== 'off')) book(state_dir, scene, entry);
  return isShown ? decision.weighed.view.text : undefined;
}
