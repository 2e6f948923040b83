import type { Settings } from '../../config/settings.ts';
import type { Price } from '../../cost/prices.ts';
import { carriedUsd } from '../../cost/terms.ts';
import { MIN_FREED_TOKENS } from './limits.ts';

/** How many more requests a conversation that is still going is expected to make. */
const LATER_REQUESTS = 25;
/** "Clearly pays": the saving is this many times the cost of writing the rest again. */
const CLEAR_MARGIN = 1.5;
/** The share of a full context that must go for the host to work on for a good while without a summary. */
const AMPLE_SHARE = 0.3;

/** A conversation between two prompts, and what its plan frees. */
export interface Moment {
  /** The prompt cache has expired, so the next request writes everything again anyway. */
  isCold: boolean;
  contextTokens: number;
  price: Price;
  freedBytes: number;
}

export interface Gain {
  freedTokens: number;
  /** What is written to the cache again only because of the shed. */
  rewrittenTokens: number;
  /** Saved on the next request: negative while the cache is warm, unless most of the context goes. */
  nextUsd: number;
  /** Saved on each request after that. */
  laterUsd: number;
}

export function gainOf({ isCold, contextTokens, price, freedBytes }: Moment): Gain {
  const freedTokens = Math.round(freedBytes / price.bytesPerToken);
  // The estimate can exceed the context, but a warm shed always writes something again.
  const rewrittenTokens = isCold ? 0 : Math.max(1, contextTokens - freedTokens);
  const laterUsd = (freedTokens * price.cacheRead) / 1e6;
  const rewriteUsd = (rewrittenTokens * (price.cacheWrite - price.cacheRead)) / 1e6;
  const nextUsd = isCold ? carriedUsd(freedTokens, 0, price) : laterUsd - rewriteUsd;
  return { freedTokens, rewrittenTokens, nextUsd, laterUsd };
}

/** What to do between two prompts, under the user's `shed` setting. */
export function when(setting: Settings['shed'], moment: Moment): 'offer' | 'shed' | 'wait' {
  const { freedTokens, nextUsd, laterUsd } = gainOf(moment);
  if (setting === 'off' || freedTokens < MIN_FREED_TOKENS) return 'wait';
  if (moment.isCold) return setting === 'ask' ? 'offer' : 'shed';
  return setting === 'pays' && LATER_REQUESTS * laterUsd > CLEAR_MARGIN * -nextUsd ? 'shed' : 'wait';
}

/** Whether a shed can take the place of the summary that the host is about to make of a full context. */
export const freesAmpleRoom = (moment: Moment): boolean =>
  gainOf(moment).freedTokens >= Math.max(MIN_FREED_TOKENS, AMPLE_SHARE * moment.contextTokens);
