import { type Price, priceOf } from './prices.ts';

/** A model request, as one of its rows in a transcript tells of it. */
export interface Request {
  /** The same in all its rows. */
  id: string;
  model: string;
  inputTokens: number;
  outputTokens: number;
  cacheReadTokens: number;
  cacheWriteTokens: number;
  /** The share of `cacheWriteTokens` that went to the one-hour cache. */
  hourWriteTokens: number;
  contextTokens: number;
  isFast: boolean;
}

/** A request that writes nothing does not tell which cache it uses, so the one before it does. */
export const usesHourCache = ({ cacheWriteTokens, hourWriteTokens }: Request, before: boolean): boolean =>
  cacheWriteTokens > 0 ? hourWriteTokens > cacheWriteTokens / 2 : before;

export interface Bill {
  inputUsd: number;
  outputUsd: number;
  cacheReadUsd: number;
  cacheWriteUsd: number;
}

export const emptyBill = (): Bill => ({ inputUsd: 0, outputUsd: 0, cacheReadUsd: 0, cacheWriteUsd: 0 });

/** A request's recorded usage at list prices; nothing for an unknown model. */
export function billOf(request: Request): Bill | undefined {
  const price: Price | undefined = priceOf(request.model, request);
  if (!price) return undefined;
  const { inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens, hourWriteTokens } = request;
  return {
    inputUsd: (inputTokens * price.input) / 1e6,
    outputUsd: (outputTokens * price.output) / 1e6,
    cacheReadUsd: (cacheReadTokens * price.cacheRead) / 1e6,
    cacheWriteUsd:
      ((cacheWriteTokens - hourWriteTokens) * price.cacheWrite + hourWriteTokens * price.cacheWriteHour) / 1e6,
  };
}
