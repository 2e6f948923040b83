import * as v from 'valibot';
import type { Settings } from '../config/settings.ts';
import type { Changes } from '../levers/shed/keep.ts';

const call = v.object({
  id: v.string(),
  tool: v.string(),
  input: v.record(v.string(), v.unknown()),
  text: v.string(),
  isError: v.boolean(),
  request: v.number(),
  canRebuildResult: v.boolean(),
  canRebuildInput: v.boolean(),
});

const weighing = v.object({
  /** `look` changes nothing, `preview` also lists the plan, and `keep` makes ready a shed that follows at once. */
  step: v.picklist(['look', 'preview', 'keep']),
  /** The user asked, the session is idle, or the host is about to summarise. */
  occasion: v.picklist(['asked', 'idle', 'full']),
  hostVersion: v.string(),
  /** Absent until the process has made a request, as after a resume. */
  cache: v.optional(v.object({ isWarm: v.boolean(), expiresAt: v.optional(v.number()), ttl: v.string() })),
  conversation: v.object({ calls: v.array(call), requestCount: v.number() }),
});

/** What the module sends the hook script about shedding. */
export const shedRequestSchema = v.variant('step', [
  weighing,
  v.object({ step: v.literal('choose'), setting: v.picklist(['cold', 'off']) }),
]);

export type ShedRequest = v.InferOutput<typeof shedRequestSchema>;
export type Weighing = v.InferOutput<typeof weighing>;

export interface ShedReply {
  action: 'offer' | 'shed' | 'wait';
  /** For the user: the offer, what went, or why nothing does. */
  text: string;
  setting: Settings['shed'];
  /** How long the cache stays warm, where only the transcript tells. */
  warmForMs?: number | undefined;
  /** After `keep`, once every original is on disk. */
  changes?: Changes;
}
