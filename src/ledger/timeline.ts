import { type Fields, fieldsOf } from '../base/fields.ts';
import { parseRow } from '../base/files.ts';
import { linesOf } from '../base/lines.ts';
import { type Conditions, priceOf } from '../cost/prices.ts';
import { usesHourCache } from '../cost/request.ts';
import { blocksOf, isCompaction, requestOf, textOf, timeOf } from '../transcript/claude.ts';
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

const shuntedIn = ({ message }: Fields): string[] =>
  blocksOf(fieldsOf(message).content).flatMap(({ type, tool_use_id, content }) =>
    type === 'tool_result' && isShunts(textOf(content)) ? String(tool_use_id) : [],
  );

const pricesKey = (stretch: Stretch): string => `${stretch.model} ${priceOf(stretch.model, stretch)?.cacheWrite}`;

export function readTimeline(path: string, bytes: number, isSubagent: boolean): Timeline {
  const timeline: Timeline = { bytes, stretches: [], compactionsAtMs: [], shunted: [] };
  const seen = new Set<string>();
  let isHourCache = false;
  let open: Stretch | undefined;
  let atMs = 0;
  for (const line of linesOf(path)) {
    // Most of a transcript's bytes are in rows that need no parsing.
    if (!/"usage"|compact_boundary|\[shunt\]/.test(line)) continue;
    const row = fieldsOf(parseRow(line));
    if (row.isSidechain === true && !isSubagent) continue;
    const request = requestOf(row);
    if (row.type === 'user') timeline.shunted.push(...shuntedIn(row));
    if (!isCompaction(row) && (!request || seen.has(request.id))) continue;
    atMs = Math.max(atMs, timeOf(row) || 0);
    if (!request) {
      timeline.compactionsAtMs.push(atMs);
      open = undefined;
      continue;
    }
    seen.add(request.id);
    isHourCache = usesHourCache(request, isHourCache);
    const { model, contextTokens, isFast } = request;
    const stretch: Stretch = { model, contextTokens, isHourCache, isFast, requestsAtMs: [] };
    if (!open || pricesKey(open) !== pricesKey(stretch)) {
      open = stretch;
      timeline.stretches.push(open);
    }
    open.requestsAtMs.push(atMs);
  }
  return timeline;
}
