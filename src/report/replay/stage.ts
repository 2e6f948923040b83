import { readGrammar } from '../../base/plugin.ts';
import type { Settings } from '../../config/settings.ts';
import type { Memory } from '../../conversation/memory.ts';
import { originalsDir } from '../../conversation/originals.ts';
import type { Recent } from '../../conversation/recent.ts';
import type { Workspace } from '../../conversation/workspace.ts';
import type { Price } from '../../cost/prices.ts';
import type { Terms } from '../../cost/terms.ts';
import type { Keeping } from '../../levers/shed/stubs.ts';
import type { Meter } from './meter.ts';
import type { Tally } from './tally.ts';

/** A replayed conversation at the moment of a call, as a host's `Scene` is a live one. */
export interface Stage {
  settings: Settings;
  cwd: string;
  memory: Memory;
  meter: Meter;
  tally: Tally;
  model?: string;
  /** Of the latest request, with the cache that it uses. */
  price: Price;
  /** Of the latest request, as recorded. */
  recordedTokens: number;
}

/** What takes a result's place, and how much of the rest the model then fetches. */
export interface Replaced {
  text: string;
  backBytes(terms: Terms): number;
}

const HOME = '/home/someone';

/** Every view and stub pays for this path. Nothing is written there. */
export const KEEPING: Keeping = {
  home: HOME,
  originalsDir: originalsDir(
    `${HOME}/.claude/projects/-home-someone-work-a-project/00000000-0000-0000-0000-000000000000.jsonl`,
  ),
};

/** The size that the latest request has with shunt. */
export const contextTokensAt = ({ recordedTokens, meter, price }: Stage, isOfferTaken = false): number =>
  Math.max(0, recordedTokens - meter.keptOutBytes(isOfferTaken) / price.bytesPerToken);

/** The files on this disk are not the ones that the transcript saw, so replay looks at none. */
export const workspaceAt = ({ settings, cwd }: Stage, recent: Recent): Workspace => ({
  settings,
  cwd,
  recent,
  readFile: () => undefined,
  readFolder: () => [],
  readGrammar,
});
