// What a prune or a summary would cost now and save later, on the expected terms.
import { sum } from '../base/sums.ts';
import type { Price } from './prices.ts';
import {
  backAfterPruneTokens,
  EXPECTED,
  extraRequests,
  rewritten,
  STAYS_CACHED_TOKENS,
  standingTokensOf,
  tokensUsd,
} from './terms.ts';

export type ShedKind = 'prune' | 'summary';

/** What a prune would take out now. */
export interface Prunable {
  freedTokens: number;
  /** Each of those tokens, once for each request since the last shed that has carried it. */
  carriedTokens: number;
}

/** A conversation's sizes just before a request. */
export interface ShedSizes {
  price: Price;
  /** The prompt cache has expired, so the next request writes everything again anyway. */
  isCold: boolean;
  contextTokens: number;
  /** The context of the conversation's first request, which is about the standing prompt. */
  firstTokens: number;
  /** What shunt would add to a summary. */
  carryTokens: number;
  /** The context of each request since the last shed, oldest first. */
  pastContexts: readonly number[];
  /** Absent where no prune is possible or was planned. */
  prunable?: Prunable | undefined;
}

export interface ShedPrice {
  leftTokens: number;
  /** What the shed itself costs; negative where it spares more of a cold cache's rewrite than that. */
  onceUsd: number;
  /** Saved on each request after it. */
  perRequestUsd: number;
  /** What the tokens that it frees have cost since the last shed. */
  paidUsd: number;
}

export function priceShed(kind: ShedKind, sizes: ShedSizes): ShedPrice {
  const { contextTokens, price, isCold, prunable = { freedTokens: 0, carriedTokens: 0 } } = sizes;
  const isPrune = kind === 'prune';
  const standingTokens = Math.min(standingTokensOf(sizes.firstTokens), contextTokens);
  const leftTokens = isPrune
    ? Math.max(standingTokens, contextTokens - prunable.freedTokens)
    : standingTokens + EXPECTED.summaryLeavesTokens + sizes.carryTokens;
  const freedTokens = contextTokens - leftTokens;
  const once = [
    isPrune ? {} : { read: contextTokens, output: EXPECTED.summaryOutputTokens },
    rewritten(isCold && isPrune ? -freedTokens : Math.max(0, leftTokens - STAYS_CACHED_TOKENS)),
    extraRequests(EXPECTED.requestsAfterShed, leftTokens),
    { write: isPrune ? backAfterPruneTokens(freedTokens, EXPECTED) : EXPECTED.backAfterShedTokens },
  ];
  const carriedTokens = isPrune
    ? prunable.carriedTokens
    : sum(sizes.pastContexts, (tokens) => Math.max(0, tokens - leftTokens));
  return {
    leftTokens,
    onceUsd: sum(once, (tokens) => tokensUsd(tokens, price)),
    perRequestUsd: tokensUsd({ read: freedTokens }, price),
    paidUsd: tokensUsd({ read: carriedTokens }, price),
  };
}

/** Whether what it frees has cost as much as the shed itself would. */
export const isDue = ({ onceUsd, paidUsd }: ShedPrice): boolean => paidUsd >= onceUsd;

export const requestsUntilDue = ({ onceUsd, paidUsd, perRequestUsd }: ShedPrice): number =>
  Math.max(0, Math.ceil((onceUsd - paidUsd) / perRequestUsd));

/** What a shed saves over this many later requests, before its own cost. */
export const savedUsdOver = (requests: number, { perRequestUsd }: ShedPrice): number => requests * perRequestUsd;
