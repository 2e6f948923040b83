import { type Conditions, priceOf } from '../cost/prices.ts';
import { eventsOf } from '../transcript/claude.ts';
import { isShunts } from '../transcript/result-frame.ts';

/** Requests in a row that have the same prices and no compaction between them. */
export interface Stretch extends Conditions {
  model: string;
  requestsAtMs: number[];
}

/** All that stats needs of a transcript, and nothing of what was said. */
export interface Timeline {
  /** The transcript's size when it was read. */
  bytes: number;
  stretches: Stretch[];
  compactionsAtMs: number[];
  /** The calls whose result is shunt's text. */
  shunted: string[];
}

const pricesKey = (stretch: Stretch): string => `${stretch.model} ${priceOf(stretch.model, stretch)?.cacheWrite}`;

export function readTimeline(path: string, bytes: number): Timeline {
  const timeline: Timeline = { bytes, stretches: [], compactionsAtMs: [], shunted: [] };
  let open: Stretch | undefined;
  let atMs = 0;
  for (const event of eventsOf(path)) {
    if (event.type === 'call' && isShunts(event.call.text)) timeline.shunted.push(event.call.id);
    if (event.type === 'compaction') {
      atMs = Math.max(atMs, event.atMs || 0);
      timeline.compactionsAtMs.push(atMs);
      open = undefined;
    }
    if (event.type !== 'request') continue;
    atMs = Math.max(atMs, event.request.atMs || 0);
    const { model, contextTokens, isHourCache, isFast } = event.request;
    const stretch: Stretch = { model, contextTokens, isHourCache, isFast, requestsAtMs: [] };
    if (!open || pricesKey(open) !== pricesKey(stretch)) {
      open = stretch;
      timeline.stretches.push(open);
    }
    open.requestsAtMs.push(atMs);
  }
  return timeline;
}
