import * as v from 'valibot';
import { byteLength } from '../../condense/text.ts';
import { type Job, openJob } from '../../delegate/calls.ts';
import {
  finishRead,
  loadCorpus,
  noteDelegated,
  planRead,
  type ReadCall,
  type ReadExchange,
  read,
} from '../../delegate/read.ts';
import { whyNoWorker } from '../../worker/choose.ts';
import { CAUSES } from '../../worker/transport.ts';
import type { Scene } from '../settle.ts';

/** The host hands the module only the first 4 MiB that the script prints. */
const MAX_PLAN_BYTES = 4_000_000;
/** The host ends the script after ten minutes. */
const MAX_SECONDS = 570;

const optionalText = v.optional(v.string());
const reply = v.object({
  text: v.string(),
  model: optionalText,
  inputTokens: v.number(),
  outputTokens: v.number(),
  failure: v.optional(v.object({ cause: v.picklist(CAUSES), detail: optionalText })),
});

const askingSchema = v.object({
  question: v.string(),
  paths: v.array(v.string()),
  exchanges: v.optional(
    v.array(v.object({ key: v.pipe(v.string(), v.hexadecimal()), about: v.string(), isCached: v.boolean(), reply })),
  ),
});

/** What the module sends: a question, and then the same with the exchanges that it made. */
export type Asking = v.InferOutput<typeof askingSchema>;

/** What it gets back: the tool's result, its error, or the calls to make. */
export type Step = { text: string } | { error: string } | { calls: ReadCall[] };

async function advance(scene: Scene, { question, paths, exchanges }: Asking): Promise<Step> {
  const { settings } = scene;
  if (settings.disabled) return { error: 'shunt is off, so nothing was asked. Read works as usual.' };
  // Each event has a process of its own, and the model's paths start from its working folder.
  process.chdir(scene.cwd);
  if (!exchanges) noteDelegated({ origin: scene, settings }, paths);
  const objection = whyNoWorker(settings);
  if (objection) return { error: objection };
  const seconds = Math.min(settings.timeout_seconds, MAX_SECONDS);
  if (settings.transport !== 'auto')
    return { text: (await read(openJob('read', scene, settings, seconds), question, paths)).shown };

  const job: Job = { task: 'read', origin: scene, settings, transport: 'host', timeoutMs: seconds * 1000 };
  const files = loadCorpus(job, paths);
  const finish = async (made: readonly ReadExchange[]): Promise<Step> => ({
    text: (await finishRead(job, files, made)).shown,
  });
  if (exchanges) return finish(exchanges);
  const calls = await planRead(job, question, files);
  const known = calls.flatMap(({ key, about, cached }) =>
    cached ? { key, about, reply: cached, isCached: true } : [],
  );
  if (known.length === calls.length) return finish(known);
  if (byteLength(JSON.stringify(calls)) <= MAX_PLAN_BYTES) return { calls };
  return { text: (await read(openJob('read', scene, settings, seconds), question, paths)).shown };
}

/** The script's half of the module's tool. All but the model calls happens here. */
export async function handleDelegate(scene: Scene, payload: unknown): Promise<Step> {
  return advance(scene, v.parse(askingSchema, payload)).catch((error: Error) => ({ error: error.message }));
}
