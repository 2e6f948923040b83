import type { Recent } from '../condense/result.ts';
import type { Origin } from '../ledger/records.ts';
import type { Settings } from './settings.ts';

/** About what a host's own prompt and tools come to. It stands in until the real figure is known. */
export const ASSUMED_CONTEXT_TOKENS = 20_000;

/** A conversation at the moment of a call, whichever host it runs in. */
export interface Scene extends Origin {
  session: string;
  project: string;
  cwd: string;
  agentType?: string | undefined;
  settings: Settings;
  transcriptPath?: string | undefined;
  originalsDir?: string | undefined;
  contextTokens?: number | undefined;
  recent?: Recent | undefined;
}
