// The script's half of the module's read tool: all that needs the disk.
import { pluginRoot } from '../../base/plugin.ts';
import { byteLength } from '../../base/text.ts';
import type { HookContext } from '../../conversation/context.ts';
import { whyNoWorker } from '../../worker/choose.ts';
import { conclude, type Exchange, type Job, openJob } from './calls.ts';
import type { Source } from './prompts.ts';
import { carryOut, loadCorpus, noteDelegated, planRead, type ReadCall, type Spared, sparedBy } from './read.ts';

/** The host hands the module only the first 4 MiB that the script prints. */
const MAX_PLAN_BYTES = 4_000_000;
/** The host ends the script after ten minutes. */
const MAX_SECONDS = 570;

/** The calls for the module to make, and what it needs to check their answers. */
export interface DelegationPlan {
  calls: ReadCall[];
  files: Source[];
  isChecked: boolean;
  spared: Spared;
}

/** The tool's result, or its error. */
export type ToolOutcome = { text: string } | { error: string };

function jobOf(context: HookContext): Job {
  const timeoutMs = 1000 * Math.min(context.settings.timeout_seconds, MAX_SECONDS);
  return { task: 'read', origin: context, settings: context.settings, transport: 'host', timeoutMs };
}

/** Plans the worker's calls for the module to make, or makes them here where the module cannot. */
export async function planDelegation(
  context: HookContext,
  { question, paths }: { question: string; paths: string[] },
): Promise<DelegationPlan | ToolOutcome> {
  const { settings } = context;
  if (settings.disabled) return { error: 'shunt is off, so nothing was asked. Read works as usual.' };
  const job = jobOf(context);
  try {
    // The model's paths start from its working folder, and the script serves one event at a time.
    process.chdir(context.cwd);
    noteDelegated(job, paths);
    const objection = whyNoWorker(settings);
    if (objection) return { error: objection };
    const files = loadCorpus(job, paths);
    if (settings.transport === 'auto') {
      const calls = await planRead(job, question, files);
      const plan: DelegationPlan = { calls, files, isChecked: settings.citations, spared: sparedBy(files) };
      if (byteLength(JSON.stringify(plan)) <= MAX_PLAN_BYTES) return plan;
    }
    const own = openJob('read', context, settings, job.timeoutMs / 1000);
    return { text: (await carryOut(own, files, await planRead(own, question, files))).shown };
  } catch (error) {
    return { error: (error as Error).message };
  } finally {
    // The script may outlive that folder.
    process.chdir(pluginRoot);
  }
}

/** Books the calls that the module made, and says why if one failed. */
export function bookDelegation(
  context: HookContext,
  { exchanges, spared, shown }: { exchanges: Exchange[]; spared: Spared; shown: string },
): Promise<ToolOutcome> {
  return conclude(jobOf(context), exchanges, { ...spared, shownBytes: byteLength(shown) }).then(
    () => ({ text: shown }),
    (error: Error) => ({ error: error.message }),
  );
}
