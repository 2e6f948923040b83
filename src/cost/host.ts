// When Claude Code summarises a conversation by itself, with or without shunt.
import { hasDenseTokens } from './prices.ts';

/** The smallest window that the host has by default, which `/autocompact 200k` sets for any model. */
export const SMALL_WINDOW_TOKENS = 200_000;
/** The default for recent models. */
export const USUAL_WINDOW_TOKENS = 400_000;
const LARGEST_WINDOW_TOKENS = 1_000_000;
/** The host summarises this far short of its window. */
const BUFFER_TOKENS = 33_000;
/** It also summarises a large conversation just before its one-hour cache would expire. */
const IDLE = { minTokens: 200_000, afterMs: 54 * 60_000 };

export const hostLimitTokens = (windowTokens: number): number => windowTokens - BUFFER_TOKENS;

/** A conversation's window: the user's own or the model's, unless its largest request shows that it had a larger. */
export function windowOf(model: string | undefined, largestTokens: number, ownTokens?: number): number {
  const usual = hasDenseTokens(model) ? USUAL_WINDOW_TOKENS : SMALL_WINDOW_TOKENS;
  const windows = [Math.min(ownTokens ?? usual, usual), usual, USUAL_WINDOW_TOKENS, LARGEST_WINDOW_TOKENS];
  return windows.find((tokens) => tokens >= largestTokens) ?? Infinity;
}

export const summarisesWhenIdle = (contextTokens: number, idleMs: number, isHourCache: boolean): boolean =>
  isHourCache && contextTokens >= IDLE.minTokens && idleMs > IDLE.afterMs;
