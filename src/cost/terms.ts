import type { Price } from './prices.ts';

/** What a view is charged for the reading that it causes. The gate and replay both use these terms. */
export interface Terms {
  requestsPerRead: number;
  requestsPerOutput: number;
  /** The share of the omitted text that the model fetches after all. */
  comesBack: number;
  /** The same, of text that was shed. */
  shedComesBack: number;
}

export const EXPECTED: Terms = { requestsPerRead: 0.6, requestsPerOutput: 0.3, comesBack: 0.25, shedComesBack: 0 };
export const PESSIMISTIC: Terms = { requestsPerRead: 1, requestsPerOutput: 0.7, comesBack: 0.5, shedComesBack: 0.25 };

/** What is read again, in one more request, before an Edit of a file whose Read was shed. */
export const REREAD_TOKENS = 1_200;

/** The size of a worker's answer beside the text that it stands for. No transcript records one. */
export const ANSWER_SHARE = 0.15;

/** What the plugin's skills, agent and tools add to every request. A test on the real host keeps it honest. */
export const STANDING_BYTES = 900;

const OUTPUT_TOKENS_PER_REQUEST = 150;

/** About how many tokens this much tool output is. */
export const tokensOf = (bytes: number, price: Price): number => bytes / price.bytesPerToken;

export const readUsd = (tokens: number, price: Price): number => (tokens * price.cacheRead) / 1e6;

/** One more request: the whole context from the cache, and a short tool call. */
export const requestUsd = (contextTokens: number, price: Price): number =>
  (contextTokens * price.cacheRead + OUTPUT_TOKENS_PER_REQUEST * price.output) / 1e6;

/** Tokens in the conversation: written to the cache once, and read on each later request. */
export const carriedUsd = (tokens: number, laterRequests: number, price: Price): number =>
  (tokens * (price.cacheWrite + laterRequests * price.cacheRead)) / 1e6;

/** What it costs to write tokens to the cache that would have been read from it. */
export const rewriteUsd = (tokens: number, price: Price): number =>
  (tokens * (price.cacheWrite - price.cacheRead)) / 1e6;
