// The prompt cache's life: which of the two caches a conversation uses, and whether it has expired.
import type { Usage } from './request.ts';

const MINUTE_MS = 60_000;

/** How long the cache lasts after the request that last used it. */
export const cacheLifeMs = (isHourCache: boolean): number => (isHourCache ? 60 : 5) * MINUTE_MS;

/**
 * The latest write tells which cache is in use, since a host can change caches within a conversation.
 * A request that writes nothing uses the same as the one before it.
 */
export const usesHourCache = ({ cacheWriteTokens, hourWriteTokens }: Usage, before: boolean): boolean =>
  cacheWriteTokens > 0 ? hourWriteTokens > cacheWriteTokens / 2 : before;

export interface CacheState {
  /** Known to have expired. Where nothing tells, the cache counts as warm. */
  isCold: boolean;
  isHourCache: boolean;
  warmForMs?: number;
}

/** The cache at some time after a conversation's latest request. */
export function cacheAt(nowMs: number, latest: { endedAtMs: number; isHourCache: boolean } | undefined): CacheState {
  if (!latest) return { isCold: false, isHourCache: false };
  const { endedAtMs, isHourCache } = latest;
  const warmForMs = endedAtMs + cacheLifeMs(isHourCache) - nowMs;
  return { isCold: warmForMs < 0, isHourCache, ...(warmForMs > 0 && { warmForMs }) };
}
