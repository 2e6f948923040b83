// The hosts that can shed, and the sizes under which no shed starts unasked.
// The module goes by the sizes before it asks the script anything.
import { isAtLeast } from '../../base/text.ts';
import type { Settings } from '../../config/settings.ts';

export type ShedSettings = Pick<Settings, 'shed' | 'shed_floor_tokens'>;

/** Less than this is not worth a compaction's side effects. */
export const MIN_FREED_TOKENS = 4_000;

/** A prune makes no request and takes no time, so it may come at this share of the floor for a summary. */
const WARM_PRUNE_SHARE = 100 / 160;

export const warmPruneTokens = ({ shed_floor_tokens }: ShedSettings): number => WARM_PRUNE_SHARE * shed_floor_tokens;

export interface Occasion {
  /** Before a prompt's first request in the main conversation. All else is mid-turn, a subagent's whole run included. */
  isBetweenPrompts: boolean;
  /** The prompt cache has expired, so the next request writes everything again anyway. */
  isCold: boolean;
  contextTokens: number;
}

export const maySummarise = ({ shed, shed_floor_tokens }: ShedSettings, { contextTokens }: Occasion): boolean =>
  shed === 'auto' && contextTokens >= shed_floor_tokens;

export function mayPrune(settings: ShedSettings, occasion: Occasion): boolean {
  const { shed } = settings;
  if (shed === 'off' || !occasion.isBetweenPrompts) return false;
  if (occasion.isCold || shed === 'pays') return true;
  return shed === 'auto' && occasion.contextTokens >= warmPruneTokens(settings);
}

/** Earlier hosts can shed too, but a resume then brings the bulk back beside the stubs. */
const OLDEST_SHEDDING_HOST = '2.1.358';

/** Why this Claude Code cannot shed, if it cannot. */
export function whyHostCannotShed(version: string | undefined, front: string | undefined): string | undefined {
  if (version && !isAtLeast(version, OLDEST_SHEDDING_HOST))
    return `shedding needs Claude Code ${OLDEST_SHEDDING_HOST} or later, and this is ${version}`;
  return front === 'command-hook'
    ? "shedding needs shunt's in-process module, which this session has not loaded"
    : undefined;
}
