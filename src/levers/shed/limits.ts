import type { PastCall, PastConversation } from './past-call.ts';

/** What the model is working with now. */
const RECENT_REQUESTS = 6;
/** A text at or under this size stays. */
export const MIN_TOKENS = 100;
/** Less than this is not worth a compaction's side effects. */
export const MIN_FREED_TOKENS = 4_000;

/** The calls that are old enough to be shed. */
export const oldCalls = ({ calls, requestCount }: PastConversation): PastCall[] =>
  calls.filter(({ request }) => request < requestCount - RECENT_REQUESTS);

/** Roughly the most tokens that a plan could free. It is cheap, and spares making a plan that has nothing to gain. */
export function mostFreedTokens(conversation: PastConversation): number {
  const texts = oldCalls(conversation).flatMap(({ text, input, canRebuildResult, canRebuildInput }) => [
    canRebuildResult ? text : '',
    ...(canRebuildInput ? Object.values(input).filter((value) => typeof value === 'string') : []),
  ]);
  // No model's tokens are shorter than two bytes of tool output.
  const tokens = texts.map((text) => new TextEncoder().encode(text).length / 2);
  return tokens.reduce((sum, count) => sum + (count > MIN_TOKENS ? count : 0), 0);
}
