import * as v from 'valibot';
import type { Filter } from './filter.ts';

const texts = v.array(v.string());

const call = v.object({ id: v.string(), tool: v.string(), input: v.record(v.string(), v.unknown()) });

const loop = v.object({
  session: v.string(),
  agent: v.optional(v.string()),
  agentType: v.optional(v.string()),
  cwd: v.string(),
  project: v.string(),
  transcriptPath: v.optional(v.string()),
  model: v.optional(v.string()),
  contextTokens: v.optional(v.number()),
  recent: v.optional(v.object({ words: texts, queries: texts, results: texts })),
});

const event = v.variant('type', [
  v.object({ type: v.literal('start'), hostVersion: v.optional(v.string()) }),
  v.object({ type: v.picklist(['forked', 'rewound']) }),
  v.object({ type: v.literal('filter') }),
  v.object({ type: v.literal('compacted') }),
  v.object({ type: v.literal('before'), call }),
  v.object({
    type: v.literal('after'),
    call: v.object({
      ...call.entries,
      text: v.string(),
      isError: v.boolean(),
      totalLines: v.optional(v.number()),
      isUnchanged: v.optional(v.boolean()),
    }),
  }),
  v.object({ type: v.literal('ignored'), callId: v.string() }),
  v.object({ type: v.literal('fault'), during: v.string(), message: v.string() }),
  v.object({ type: v.literal('command'), args: v.string() }),
  v.object({ type: v.picklist(['shed', 'delegate']), payload: v.unknown() }),
]);

/** What the module sends the hook script. A command hook's event is translated into the same. */
export const requestSchema = v.object({ loop, event });

export type LoopInfo = v.InferOutput<typeof loop>;
export type HostEvent = v.InferOutput<typeof event>;

export interface Answer {
  /** After a call: the text that takes its result's place. For a command: what it printed. */
  text?: string;
  /** Before a call: why it is refused. */
  refusal?: string;
  /** For `shed` and `delegate`, which have shapes of their own. */
  payload?: unknown;
}

/** Every reply to the module brings its filter up to date. */
export interface Reply extends Answer {
  filter: Filter;
  configPath: string;
  /** This process should not be kept running. */
  shouldRetire: boolean;
}
