// What the module remembers of each loop: the main conversation, or one subagent.
import type { Call } from '../../../conversation/call.ts';
import type { Filter } from '../../../engine/filter.ts';

export interface Loop {
  /** Absent for the main conversation. */
  readonly agent: string | undefined;
  /** As the script last gave it. */
  filter?: Filter | undefined;
  /** Those of its tools that matter to shunt. Absent where the host has not listed them. */
  tools?: string[];
  /** What the user asked first, until it has decided the tools that are `deferred`. */
  firstPrompt?: string;
  deferred?: Promise<string[]>;
  /** Calls that have ended, by id, until their results are appended. */
  readonly ended: Map<string, { call: Omit<Call, 'text' | 'isError'>; filter: Filter }>;
}

const loops = new Map<string | undefined, Loop>();

export function loopOf(agent?: string): Loop {
  const loop = loops.get(agent) ?? { agent, ended: new Map() };
  loops.set(agent, loop);
  return loop;
}

/** Has each loop ask for its filter again. */
export function forgetFilters(): void {
  for (const loop of loops.values()) loop.filter = undefined;
}

/** After `/clear` the process goes on with another session. */
export const forgetLoops = (): void => loops.clear();
