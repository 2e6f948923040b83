import type { Draft } from '../condense/draft.ts';
import { estimate } from '../condense/gate.ts';
import type { Digester } from '../condense/propose.ts';
import { byteLength, clip } from '../condense/text.ts';
import { hasBackedOff } from '../condense/ways-back.ts';
import { recordFault } from '../ledger/faults.ts';
import { ASSUMED_PRICE, priceOf } from '../ledger/prices.ts';
import { loadMemory } from '../store/conversation.ts';
import { denyRulesFor } from '../store/permissions.ts';
import { ASSUMED_CONTEXT_TOKENS, type Scene } from '../store/scene.ts';
import { isWorkerUsable } from '../worker/availability.ts';
import { type Call, conclude, costUsd, exchange, openJob, prepare, unusable } from './calls.ts';
import { draftFrom } from './digest-draft.ts';
import { DIGESTER, MAP_DIGESTER, tagged } from './prompts.ts';
import { findSecrets } from './sources.ts';

/** A hook has a minute, of which the parser may have used some, and the fault must still be recorded. */
const MAX_WAIT_SECONDS = 45;
const MAX_TASK_LENGTH = 600;
/** What a digest is expected to come to, before it is made. */
const EXPECTED_OUTPUT_TOKENS = 600;
const EXPECTED_VIEW_SHARE = 0.15;

type File = Parameters<Digester>[0];

/** Whether the gate could pass a view that this call is charged to. */
function mayPay(scene: Scene, { request, cached }: Call): boolean {
  const bytes = byteLength(request.prompt);
  const workerUsd = cached
    ? 0
    : (costUsd(request.model, bytes / ASSUMED_PRICE.bytesPerToken, EXPECTED_OUTPUT_TOKENS) ?? 0);
  const contextTokens = scene.contextTokens || ASSUMED_CONTEXT_TOKENS;
  const trade = { omittedBytes: bytes * (1 - EXPECTED_VIEW_SHARE), isFile: true, contextTokens, workerUsd };
  const weighed = estimate(trade, priceOf(scene.model) ?? ASSUMED_PRICE);
  return weighed.savingUsd > weighed.costUsd;
}

/** Nobody asked for this request, so even the look of a password holds it back. */
async function isSecret({ settings }: Scene, text: string, path?: string): Promise<boolean> {
  if (!settings.secret_guard) return false;
  const { MAYBE_PASSWORD } = await import('./secret-scan.ts');
  return MAYBE_PASSWORD.test(text) || (await findSecrets([{ name: '', text, path }], settings)).length > 0;
}

async function digest(scene: Scene, { path, lines }: File, map: Draft | undefined): ReturnType<Digester> {
  const { settings } = scene;
  if (hasBackedOff(loadMemory(settings.state_dir, scene), map?.format ?? 'digest')) return undefined;
  if (denyRulesFor(scene)('Read', path)) return undefined;
  const task = map ? clip(scene.recent?.words.join('\n') ?? '', MAX_TASK_LENGTH) : '';
  const text = lines.map((line, index) => `${index + 1}\t${line}`).join('\n');
  const name = path.split(/[/\\]/).at(-1) ?? path;
  const prompt = tagged({ name, text }) + (task && !(await isSecret(scene, task)) ? `Task: ${task}` : '');
  const system = map ? MAP_DIGESTER : DIGESTER;
  if (byteLength(system + prompt) > settings.max_payload_bytes) return undefined;

  const job = openJob('digest', scene, settings, Math.min(settings.summary_timeout_seconds, MAX_WAIT_SECONDS));
  const call = prepare(job, system, prompt);
  if (!mayPay(scene, call) || (await isSecret(scene, lines.join('\n'), path))) return undefined;
  const made = await exchange(job, call);
  const draft = draftFrom(made.reply.text, lines, map);
  const { workerUsd = 0 } = await conclude(job, [
    draft || made.reply.failure ? made : unusable(made, 'it is no digest'),
  ]);
  return draft && { draft, workerUsd };
}

/** The worker's part in views, under `summaries`. Whatever goes wrong, the parser's view or the original stands. */
export function digesterFor(scene: Scene): Digester | undefined {
  const { summaries } = scene.settings;
  if (summaries === 'off') return undefined;
  return async (file, draft) => {
    if (draft && (summaries !== 'all' || draft.format !== 'map')) return undefined;
    try {
      return isWorkerUsable(scene.settings, scene.front) ? await digest(scene, file, draft) : undefined;
    } catch (error) {
      recordFault(scene, 'digest', error);
      return undefined;
    }
  };
}
