// When to shed, and which way. The hooks and replay both decide here.

import { sum } from '../../base/sums.ts';
import type { Price } from '../../cost/prices.ts';
import {
  isDue,
  type Prunable,
  priceShed,
  type ShedKind,
  type ShedPrice,
  type ShedSizes,
  savedUsdOver,
} from '../../cost/shed.ts';
import { LATER_REQUESTS, tokensOf } from '../../cost/terms.ts';
import { MIN_FREED_TOKENS, mayPrune, maySummarise, type Occasion, type ShedSettings } from './floors.ts';
import type { PrunePlan } from './prune.ts';

/** A conversation just before a request. */
export interface ShedState extends Occasion, ShedSizes {
  settings: ShedSettings;
}

/** A summary loses more than a prune, so a prune may leave this many times as much and still be preferred. */
const PRUNE_PREFERENCE = 1.5;
/** `shed=pays`: the saving over the expected later requests is this many times the cost. */
const CLEAR_MARGIN = 1.5;

/** `thinkingTokens` are those of each request since the last shed, oldest first. All of them go. */
export function prunableOf(plan: PrunePlan, thinkingTokens: readonly number[], price: Price): Prunable {
  const sinceShed = thinkingTokens.length;
  const parts = [
    ...plan.calls.map(({ freedBytes, age }) => ({ tokens: tokensOf(freedBytes, price), age })),
    ...thinkingTokens.map((tokens, index) => ({ tokens, age: sinceShed - 1 - index })),
  ];
  return {
    freedTokens: Math.round(sum(parts, ({ tokens }) => tokens)),
    carriedTokens: sum(parts, ({ tokens, age }) => tokens * Math.min(age, sinceShed)),
  };
}

const leavesLittle = (prune: ShedPrice, summary: ShedPrice): boolean =>
  prune.leftTokens <= PRUNE_PREFERENCE * summary.leftTokens;
const hasPrune = ({ prunable }: ShedState): boolean => (prunable?.freedTokens ?? 0) >= MIN_FREED_TOKENS;

/** What to do unasked. `offer` is a prune for the user to take or leave. */
export function chooseShed(state: ShedState): ShedKind | 'offer' | 'wait' {
  const { settings, isCold } = state;
  const [prune, summary] = [priceShed('prune', state), priceShed('summary', state)];
  const canPrune = mayPrune(settings, state) && hasPrune(state);
  if (settings.shed !== 'auto') {
    if (!canPrune) return 'wait';
    if (isCold) return settings.shed === 'ask' ? 'offer' : 'prune';
    return savedUsdOver(LATER_REQUESTS, prune) > CLEAR_MARGIN * prune.onceUsd ? 'prune' : 'wait';
  }
  const isPruneDue = canPrune && isDue(prune);
  if (isPruneDue && leavesLittle(prune, summary)) return 'prune';
  if (maySummarise(settings, state) && isDue(summary)) return 'summary';
  // A warm prune that leaves much is soon followed by a summary, and has no time to earn its rewrite back.
  return isPruneDue && isCold ? 'prune' : 'wait';
}

/** The host is about to summarise. A prune takes its place only if that is cheaper, the requests after it included. */
export function prunesInstead(state: ShedState): boolean {
  const { shed } = state.settings;
  if (shed === 'off' || !hasPrune(state) || (shed === 'auto' && !state.isBetweenPrompts)) return false;
  const [prune, summary] = [priceShed('prune', state), priceShed('summary', state)];
  const requests = Math.max(LATER_REQUESTS, state.pastContexts.length);
  const costUsd = (shed: ShedPrice): number => shed.onceUsd - savedUsdOver(requests, shed);
  return leavesLittle(prune, summary) && costUsd(prune) < costUsd(summary);
}
