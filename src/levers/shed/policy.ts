// When to shed, and which way. The hooks and replay both decide here.
import type { Price } from '../../cost/prices.ts';
import { carriedUsd, requestUsd, rewriteUsd } from '../../cost/terms.ts';
import { MIN_FREED_TOKENS, mayPrune, maySummarise, type Occasion, type ShedSettings } from './floors.ts';
import type { PrunePlan } from './prune.ts';

export type ShedKind = 'prune' | 'summary';

/** What a prune would take out now. */
export interface Prunable {
  freedTokens: number;
  /** Each of those tokens, once for each request since the last shed that has carried it. */
  carriedTokens: number;
}

/** A conversation just before a request. */
export interface ShedState extends Occasion {
  settings: ShedSettings;
  price: Price;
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

/** A summary loses more than a prune, so a prune may leave this many times as much and still be preferred. */
const PRUNE_PREFERENCE = 1.5;
/** How many more requests a conversation that is still going is expected to make. */
const LATER_REQUESTS = 25;
/** `shed=pays`: the saving over those requests is this many times the cost. */
const CLEAR_MARGIN = 1.5;

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** `thinkingTokens` are those of each request since the last shed, oldest first. All of them go. */
export function prunableOf(plan: PrunePlan, thinkingTokens: readonly number[], price: Price): Prunable {
  const sinceShed = thinkingTokens.length;
  const parts = [
    ...plan.calls.map(({ freedBytes, age }) => ({ tokens: freedBytes / price.bytesPerToken, age })),
    ...thinkingTokens.map((tokens, index) => ({ tokens, age: sinceShed - 1 - index })),
  ];
  return {
    freedTokens: Math.round(sum(parts.map(({ tokens }) => tokens))),
    carriedTokens: sum(parts.map(({ tokens, age }) => tokens * Math.min(age, sinceShed))),
  };
}

export function priceShed(kind: ShedKind, state: ShedState): ShedPrice {
  const { contextTokens, price, isCold, prunable = { freedTokens: 0, carriedTokens: 0 } } = state;
  const isPrune = kind === 'prune';
  const standingTokens = Math.min(state.firstTokens, 45_000, contextTokens);
  const leftTokens = isPrune
    ? Math.max(standingTokens, contextTokens - prunable.freedTokens)
    : standingTokens + 17_000 + state.carryTokens;
  const freedTokens = contextTokens - leftTokens;
  const backTokens = isPrune ? Math.min(10_000, freedTokens / 4) : 10_000;
  const summaryUsd = isPrune ? 0 : (contextTokens * price.cacheRead + 7_000 * price.output) / 1e6;
  const cacheUsd =
    isCold && isPrune ? -rewriteUsd(freedTokens, price) : rewriteUsd(Math.max(0, leftTokens - 15_000), price);
  const carriedTokens = isPrune
    ? prunable.carriedTokens
    : sum(state.pastContexts.map((tokens) => Math.max(0, tokens - leftTokens)));
  return {
    leftTokens,
    onceUsd: summaryUsd + cacheUsd + 3 * requestUsd(leftTokens, price) + carriedUsd(backTokens, 0, price),
    perRequestUsd: (freedTokens * price.cacheRead) / 1e6,
    paidUsd: (carriedTokens * price.cacheRead) / 1e6,
  };
}

const isDue = ({ onceUsd, paidUsd }: ShedPrice): boolean => paidUsd >= onceUsd;
const hasPrune = ({ prunable }: ShedState): boolean => (prunable?.freedTokens ?? 0) >= MIN_FREED_TOKENS;

/** What to do unasked. `offer` is a prune for the user to take or leave. */
export function chooseShed(state: ShedState): ShedKind | 'offer' | 'wait' {
  const { settings, isCold } = state;
  const [prune, summary] = [priceShed('prune', state), priceShed('summary', state)];
  const canPrune = mayPrune(settings, state) && hasPrune(state);
  if (settings.shed !== 'auto') {
    if (!canPrune) return 'wait';
    if (isCold) return settings.shed === 'ask' ? 'offer' : 'prune';
    return LATER_REQUESTS * prune.perRequestUsd > CLEAR_MARGIN * prune.onceUsd ? 'prune' : 'wait';
  }
  const isPruneDue = canPrune && isDue(prune);
  if (isPruneDue && prune.leftTokens <= PRUNE_PREFERENCE * summary.leftTokens) return 'prune';
  if (maySummarise(settings, state) && isDue(summary)) return 'summary';
  return isPruneDue ? 'prune' : 'wait';
}

/** The host is about to summarise. A prune takes its place only if that is cheaper, the requests after it included. */
export function prunesInstead(state: ShedState): boolean {
  const { shed } = state.settings;
  if (shed === 'off' || !hasPrune(state) || (shed === 'auto' && !state.isBetweenPrompts)) return false;
  const [prune, summary] = [priceShed('prune', state), priceShed('summary', state)];
  const requests = Math.max(LATER_REQUESTS, state.pastContexts.length);
  const costUsd = ({ onceUsd, perRequestUsd }: ShedPrice): number => onceUsd - requests * perRequestUsd;
  return prune.leftTokens <= PRUNE_PREFERENCE * summary.leftTokens && costUsd(prune) < costUsd(summary);
}
