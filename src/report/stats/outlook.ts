import { type Price, priceOf } from '../../cost/prices.ts';
import type { Timeline } from '../../ledger/timeline.ts';

/** What a byte in the conversation costs from some moment on, up to the next compaction. */
export interface Outlook {
  /** Of the first request that holds it. Nothing if there was none, or its model is unknown. */
  price: Price | undefined;
  /** Dollars for its cache reads, after that request. */
  readsUsd: number;
}

export const NO_OUTLOOK: Outlook = { price: undefined, readsUsd: 0 };

/** Dollars for one byte: written to the cache once, and read on each later request. */
export const byteUsd = ({ price, readsUsd }: Outlook): number =>
  price ? price.cacheWrite / price.bytesPerToken / 1e6 + readsUsd : 0;

export const readUsd = (price: Price | undefined): number => (price ? price.cacheRead / price.bytesPerToken / 1e6 : 0);

/** How many of these rising numbers are at most `limit`. */
function countUpTo(numbers: readonly number[], limit: number): number {
  let low = 0;
  let high = numbers.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((numbers[middle] ?? 0) <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A timeline at today's price list. */
export interface Course {
  /** `isCompacting`: the event is itself the next compaction, so that one does not end it. */
  outlookAt(atMs: number, isCompacting?: boolean): Outlook;
  /** Dollars for a byte that is in every request after `atMs`. */
  standingUsd(atMs: number): number;
  /** The model and prices of the latest request. */
  latestAt(atMs: number): { model: string; price: Price | undefined } | undefined;
  shunted: ReadonlySet<string>;
}

export function courseOf({ stretches, compactionsAtMs, shunted }: Timeline): Course {
  const times = ([] as number[]).concat(...stretches.map(({ requestsAtMs }) => requestsAtMs));
  const next = { first: 0, readsBeforeUsd: 0 };
  const priced = stretches.map((stretch) => {
    const each = { ...next, model: stretch.model, price: priceOf(stretch.model, stretch) };
    next.first += stretch.requestsAtMs.length;
    next.readsBeforeUsd += stretch.requestsAtMs.length * readUsd(each.price);
    return each;
  });
  const firsts = priced.map(({ first }) => first);
  const stretchOf = (request: number): (typeof priced)[number] | undefined => priced[countUpTo(firsts, request) - 1];
  function readsBeforeUsd(request: number): number {
    const stretch = stretchOf(request);
    return stretch ? stretch.readsBeforeUsd + (request - stretch.first) * readUsd(stretch.price) : 0;
  }
  const between = (first: number, end: number): Outlook =>
    first < end
      ? { price: stretchOf(first)?.price, readsUsd: readsBeforeUsd(end) - readsBeforeUsd(first + 1) }
      : NO_OUTLOOK;
  return {
    outlookAt(atMs, isCompacting) {
      const first = countUpTo(times, atMs);
      const endAtMs = compactionsAtMs[countUpTo(compactionsAtMs, isCompacting ? (times[first] ?? atMs) : atMs)];
      return between(first, endAtMs === undefined ? times.length : countUpTo(times, endAtMs));
    },
    standingUsd: (atMs) => byteUsd(between(countUpTo(times, atMs), times.length)),
    latestAt: (atMs) => stretchOf(Math.max(0, countUpTo(times, atMs) - 1)),
    shunted: new Set(shunted),
  };
}
