import { fieldsOf } from '../base/fields.ts';
import { readRows } from '../base/files.ts';
import { contextTokensOf } from '../transcript/claude.ts';
import type { EventOf } from './protocol.ts';

const MINUTE_MS = 60_000;

export interface CacheState {
  /** Known to have expired. Where nothing tells, the cache counts as warm. */
  isCold: boolean;
  isHourCache: boolean;
  warmForMs?: number;
}

/** The host knows nothing of a resumed conversation's cache, so its transcript's last response has to tell. */
function recordedState(transcriptPath: string): CacheState {
  const responses = readRows(transcriptPath)
    .map(fieldsOf)
    .map(({ timestamp, message }) => ({
      atMs: Date.parse(String(timestamp)),
      usage: fieldsOf(fieldsOf(message).usage),
    }))
    .filter(({ atMs, usage }) => atMs > 0 && contextTokensOf(usage) > 0);
  const isHourCache = responses.some(({ usage }) => Number(fieldsOf(usage.cache_creation).ephemeral_1h_input_tokens));
  const last = responses.at(-1);
  if (!last) return { isCold: false, isHourCache };
  const warmForMs = last.atMs + (isHourCache ? 60 : 5) * MINUTE_MS - Date.now();
  return warmForMs > 0 ? { isCold: false, isHourCache, warmForMs } : { isCold: true, isHourCache };
}

export function cacheState(cache: EventOf<'shed'>['cache'], transcriptPath: string): CacheState {
  if (!cache) return recordedState(transcriptPath);
  return { isCold: !cache.isWarm && cache.expiresAt !== undefined, isHourCache: cache.ttl === '1h' };
}
