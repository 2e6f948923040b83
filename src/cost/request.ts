// A model request and its bill.
import { priceOf } from './prices.ts';

/** The tokens that one model was billed for. */
export interface Usage {
  model: string;
  inputTokens: number;
  outputTokens: number;
  cacheReadTokens: number;
  cacheWriteTokens: number;
  /** The share of `cacheWriteTokens` that went to the one-hour cache. */
  hourWriteTokens: number;
  /** All that the model read, cached or not. */
  contextTokens: number;
  isFast: boolean;
}

/** A billed request, as a transcript records it. */
export interface Request extends Usage {
  id: string;
  /** When its answer began and ended. NaN without a time, which no comparison takes for a long gap. */
  atMs: number;
  endedAtMs: number;
  isHourCache: boolean;
  /** Its output less what is visible; 0 for an answer with no thinking block. */
  thinkingTokens: number;
}

export interface Bill {
  inputUsd: number;
  outputUsd: number;
  cacheReadUsd: number;
  cacheWriteUsd: number;
}

export const emptyBill = (): Bill => ({ inputUsd: 0, outputUsd: 0, cacheReadUsd: 0, cacheWriteUsd: 0 });

export const usdOf = (bill: Bill): number => bill.inputUsd + bill.outputUsd + bill.cacheReadUsd + bill.cacheWriteUsd;

export function addBill(sum: Bill, bill: Bill): void {
  for (const key of Object.keys(sum) as (keyof Bill)[]) sum[key] += bill[key];
}

/** Recorded usage at list prices; nothing for an unknown model. */
export function billOf(usage: Usage): Bill | undefined {
  const price = priceOf(usage.model, { ...usage, isHourCache: false });
  if (!price) return undefined;
  const { inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens, hourWriteTokens } = usage;
  return {
    inputUsd: (inputTokens * price.input) / 1e6,
    outputUsd: (outputTokens * price.output) / 1e6,
    cacheReadUsd: (cacheReadTokens * price.cacheRead) / 1e6,
    cacheWriteUsd:
      ((cacheWriteTokens - hourWriteTokens) * price.cacheWrite + hourWriteTokens * price.cacheWriteHour) / 1e6,
  };
}

/** A request that uses no cache, such as a worker's; nothing for an unknown model. */
export function uncachedUsd(model: string, inputTokens: number, outputTokens: number): number | undefined {
  const price = priceOf(model, { contextTokens: inputTokens });
  return price && (inputTokens * price.input + outputTokens * price.output) / 1e6;
}
