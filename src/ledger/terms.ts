import type { Price } from './prices.ts';

/** What a view is charged for the reading that it causes. The gate and replay both use these terms. */
export interface Terms {
  requestsPerRead: number;
  requestsPerOutput: number;
  /** The share of the omitted text that the model fetches after all. */
  comesBack: number;
}

export const EXPECTED: Terms = { requestsPerRead: 0.6, requestsPerOutput: 0.3, comesBack: 0.25 };
export const PESSIMISTIC: Terms = { requestsPerRead: 1, requestsPerOutput: 0.7, comesBack: 0.5 };

const OUTPUT_TOKENS_PER_REQUEST = 150;

/** One more request: the whole context from the cache, and a short tool call. */
export const requestUsd = (contextTokens: number, price: Price): number =>
  (contextTokens * price.cacheRead + OUTPUT_TOKENS_PER_REQUEST * price.output) / 1e6;

/** Tokens in the conversation: written to the cache once, and read on each later request. */
export const carriedUsd = (tokens: number, laterRequests: number, price: Price): number =>
  (tokens * (price.cacheWrite + laterRequests * price.cacheRead)) / 1e6;
