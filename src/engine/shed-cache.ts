import { type CacheState, cacheAt } from '../cost/cache.ts';
import { recentRequests } from '../transcript/claude.ts';
import type { EventOf } from './protocol.ts';

/** The host knows nothing of a resumed conversation's cache, so its transcript's last response has to tell. */
export function cacheState(cache: EventOf<'shed'>['cache'], transcriptPath: string): CacheState {
  if (!cache) return cacheAt(Date.now(), recentRequests(transcriptPath).at(-1));
  return { isCold: !cache.isWarm && cache.expiresAt !== undefined, isHourCache: cache.ttl === '1h' };
}
