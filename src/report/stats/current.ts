// The conversation at hand: what its context holds, and when the policy will next shed.
import type { Settings } from '../../config/settings.ts';
import { ASSUMED_PRICE } from '../../cost/prices.ts';
import { priceOfRequest, type Request } from '../../cost/request.ts';
import { priceShed, requestsUntilDue } from '../../cost/shed.ts';
import { eventsOf } from '../../transcript/claude.ts';
import { Contents, type Parts } from '../contents.ts';

export interface CurrentContext {
  contextTokens: number;
  holds: Parts;
  /** Under `shed=auto`, once the context is past the floor: about how many requests until a summary is due. */
  requestsUntilSummary?: number | undefined;
}

/** Nothing before the first request, or between a compaction and the request after it. */
export function currentContext(transcriptPath: string, settings: Settings): CurrentContext | undefined {
  const contents = new Contents();
  let recent: Request[] = [];
  for (const event of eventsOf(transcriptPath)) {
    if (event.type === 'call') contents.addCall(event.call);
    else if (event.type === 'prompt') contents.addPrompt(event.text);
    else if (event.type === 'request') {
      contents.request(event.request);
      recent.push(event.request);
    } else if (event.type === 'compaction') {
      contents.compact();
      recent = [];
    }
  }
  const latest = recent.at(-1);
  if (!latest) return undefined;
  const { contextTokens } = latest;
  const summary = priceShed('summary', {
    contextTokens,
    isCold: false,
    price: priceOfRequest(latest) ?? ASSUMED_PRICE,
    firstTokens: contents.tokens.standing,
    carryTokens: 0,
    pastContexts: recent.map((request) => request.contextTokens),
  });
  const isPastFloor =
    settings.shed === 'auto' && contextTokens >= settings.shed_floor_tokens && summary.perRequestUsd > 0;
  const requestsUntilSummary = isPastFloor ? requestsUntilDue(summary) : undefined;
  return { contextTokens, holds: contents.tokens, requestsUntilSummary };
}
