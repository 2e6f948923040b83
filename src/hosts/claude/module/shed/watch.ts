import type { EngineInterface, Timer } from 'claude-code';
import type { ShedAnswer } from '../../../../engine/shed.ts';
import { MIN_FREED_TOKENS, mostFreedTokens } from '../../../../levers/shed/limits.ts';
import { readConversation, startShed, weigh } from './compaction.ts';
import { setOffer } from './offer.ts';

/** Lets a queued prompt start, or a one-shot run exit, before anything is weighed. */
const SETTLE_MS = 1_500;

let timer: Timer | undefined;
/** Counts the times that the session went on, so that a look which was overtaken does nothing. */
let epoch = 0;
/** The setting as the script last told it. Only `pays` has anything to do while the cache is warm. */
let setting: ShedAnswer['setting'] | undefined;
/** The most that could be freed at the last warm look. The next waits until that has grown. */
let weighedTokens = 0;
/** The conversation as it was when last found cold. Each expiry is weighed once. */
let weighedCold: string | undefined;

export function forgetSetting(): void {
  setting = undefined;
  weighedTokens = 0;
}

/** The session is going on: no offer, and no shed until it is idle again. */
export function stopWatching($: EngineInterface): void {
  epoch++;
  timer?.cancel();
  setOffer($, undefined);
}

function lookIn($: EngineInterface, ms: number): void {
  timer?.cancel();
  timer = $.clock.after(ms, () => look($));
}

/** The session is idle: looks now for a shed that pays, and again when the cache expires. */
export function startWatching($: EngineInterface): void {
  lookIn($, SETTLE_MS);
}

async function look($: EngineInterface): Promise<void> {
  const startedIn = epoch;
  const [{ promptCache }, { state }, session] = await Promise.all([
    $.session.usage(),
    $.session.info(),
    $.session.id(),
  ]);
  if (state && state.status !== 'idle') return;
  const isWarm = promptCache !== undefined && (promptCache.isWarm || promptCache.expiresAt === undefined);
  if (isWarm && promptCache.expiresAt) lookIn($, Math.max(SETTLE_MS, promptCache.expiresAt - (await $.clock.now())));
  if (isWarm && setting !== undefined && setting !== 'pays') return;

  const conversation = await readConversation($);
  const tokens = mostFreedTokens(conversation);
  const key = `${session} ${conversation.requestCount} ${promptCache?.expiresAt}`;
  weighedTokens = Math.min(weighedTokens, tokens);
  if (isWarm ? tokens - weighedTokens < MIN_FREED_TOKENS : tokens < MIN_FREED_TOKENS || key === weighedCold) return;
  const reply = await weigh($, 'look', 'idle', conversation);
  setting = reply?.setting;
  if (epoch !== startedIn) return;
  if (isWarm) weighedTokens = tokens;
  else if (reply?.warmForMs) lookIn($, reply.warmForMs + SETTLE_MS);
  else weighedCold = key;
  if (reply?.action === 'offer') setOffer($, reply.text);
  if (reply?.action === 'shed') startShed($, 'idle');
}
