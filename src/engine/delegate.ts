import * as v from 'valibot';
import { pluginRoot } from '../base/plugin.ts';
import { byteLength } from '../base/text.ts';
import type { HookContext } from '../conversation/context.ts';
import { conclude, type Job, openJob } from '../levers/delegate/calls.ts';
import type { Source } from '../levers/delegate/prompts.ts';
import {
  carryOut,
  loadCorpus,
  noteDelegated,
  planRead,
  type ReadCall,
  type Spared,
  sparedBy,
} from '../levers/delegate/read.ts';
import { whyNoWorker } from '../worker/choose.ts';
import { CAUSES } from '../worker/transport.ts';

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

const question = v.object({ stage: v.literal('plan'), question: v.string(), paths: v.array(v.string()) });
const payloadSchema = v.variant('stage', [
  question,
  v.object({
    stage: v.literal('book'),
    exchanges: v.array(v.object({ key: v.pipe(v.string(), v.hexadecimal()), isCached: v.boolean(), reply })),
    spared: v.object({ sparedBytes: v.number(), files: v.array(v.object({ path: v.string(), bytes: v.number() })) }),
    shown: v.string(),
  }),
]);

/** What the module sends: a question to plan, and then the exchanges that it made. */
export type Payload = v.InferOutput<typeof payloadSchema>;

/** The calls for the module to make, and what it needs to check their answers. */
export interface Plan {
  calls: ReadCall[];
  files: Source[];
  isChecked: boolean;
  spared: Spared;
}

/** The tool's result, or its error. */
export type Ending = { text: string } | { error: string };

async function plan(context: HookContext, job: Job, asked: v.InferOutput<typeof question>): Promise<Plan | Ending> {
  const { settings } = context;
  if (settings.disabled) return { error: 'shunt is off, so nothing was asked. Read works as usual.' };
  // The model's paths start from its working folder, and the script serves one event at a time.
  process.chdir(context.cwd);
  noteDelegated(job, asked.paths);
  const objection = whyNoWorker(settings);
  if (objection) return { error: objection };
  const files = loadCorpus(job, asked.paths);
  if (settings.transport === 'auto') {
    const calls = await planRead(job, asked.question, files);
    const made: Plan = { calls, files, isChecked: settings.citations, spared: sparedBy(files) };
    if (byteLength(JSON.stringify(made)) <= MAX_PLAN_BYTES) return made;
  }
  const own = openJob('read', context, settings, job.timeoutMs / 1000);
  return { text: (await carryOut(own, files, await planRead(own, asked.question, files))).shown };
}

/** The script's half of the module's tool: all that needs the disk. */
export async function handleDelegate(context: HookContext, input: unknown): Promise<Plan | Ending> {
  const payload = v.parse(payloadSchema, input);
  const timeoutMs = 1000 * Math.min(context.settings.timeout_seconds, MAX_SECONDS);
  const job: Job = { task: 'read', origin: context, settings: context.settings, transport: 'host', timeoutMs };
  try {
    if (payload.stage === 'plan') return await plan(context, job, payload);
    const { exchanges, spared, shown } = payload;
    await conclude(job, exchanges, { ...spared, shownBytes: byteLength(shown) });
    return { text: '' };
  } catch (error) {
    return { error: (error as Error).message };
  } finally {
    // The script may outlive that folder.
    process.chdir(pluginRoot);
  }
}
