import { type Price, priceOf } from '../prices.ts';
import type { Timeline } from './timeline.ts';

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

/** How many of these rising times are not after `atMs`. */
function countUpTo(times: readonly number[], atMs: number): number {
  let [low, high] = [0, times.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((times[middle] ?? 0) <= atMs) low = middle + 1;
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
  const times = stretches.flatMap(({ requestsAtMs }) => requestsAtMs);
  const priced = stretches.flatMap((stretch) => {
    const each = { model: stretch.model, price: priceOf(stretch.model, stretch) };
    return stretch.requestsAtMs.map(() => each);
  });
  const readsBefore = [0];
  for (const { price } of priced) readsBefore.push((readsBefore.at(-1) ?? 0) + readUsd(price));
  const between = (first: number, end: number): Outlook =>
    first < end
      ? { price: priced[first]?.price, readsUsd: (readsBefore[end] ?? 0) - (readsBefore[first + 1] ?? 0) }
      : NO_OUTLOOK;
  return {
    outlookAt(atMs, isCompacting) {
      const first = countUpTo(times, atMs);
      const endAtMs = compactionsAtMs[countUpTo(compactionsAtMs, isCompacting ? (times[first] ?? atMs) : atMs)];
      return between(first, countUpTo(times, endAtMs ?? Infinity));
    },
    standingUsd: (atMs) => byteUsd(between(countUpTo(times, atMs), times.length)),
    latestAt: (atMs) => priced[Math.max(0, countUpTo(times, atMs) - 1)],
    shunted: new Set(shunted),
  };
}
