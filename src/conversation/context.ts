// Who and where a call comes from, as every lever gets it.
import type { HostName } from '../config/host-process.ts';
import type { Settings } from '../config/settings.ts';
import type { Recent } from './recent.ts';

export type Front = 'module' | 'command-hook' | 'codex' | 'cli';

/** Where something happened. The ledger holds sizes and paths, never content or command arguments. */
export interface Origin {
  front: Front;
  session?: string;
  agent?: string;
  project?: string;
  /** The conversation's model, where the host told it. */
  model?: string;
}

export const hostOf = ({ front }: Origin): HostName => (front === 'codex' ? 'codex' : 'claude');

/** About what a host's own prompt and tools come to. It stands in until the real figure is known. */
export const ASSUMED_CONTEXT_TOKENS = 20_000;

/** A conversation at the time of a call, whichever host it runs in. */
export interface HookContext extends Origin {
  session: string;
  project: string;
  cwd: string;
  agentType?: string | undefined;
  /** Those of the loop's tools that matter to shunt, where the host has listed them. */
  tools?: string[] | undefined;
  settings: Settings;
  transcriptPath?: string | undefined;
  /** Where originals can be kept. Absent wherever a Read there would be denied or asked about. */
  originalsDir?: string | undefined;
  /**
   * A hook of the user's or another plugin may block or change reads in a way that shunt cannot see. A view may then
   * hold only the delivered text: nothing from a file on disk or from an output that the host saved.
   */
  isFiltered?: boolean | undefined;
  contextTokens?: number | undefined;
  recent?: Recent | undefined;
}
