import { homeOf, loadSettings, type Settings } from '../config/settings.ts';
import { ASSUMED_CONTEXT_TOKENS, type HookContext } from '../conversation/context.ts';
import { ASSUMED_PRICE, priceOf } from '../cost/prices.ts';
import { book } from '../ledger/ledger.ts';
import type { ShedEntry } from '../ledger/records.ts';
import { withFraming } from '../levers/shed/framing.ts';
import type { Changes } from '../levers/shed/keep.ts';
import { type Plan, planShed } from '../levers/shed/plan.ts';
import { whyHostCannotShed } from '../levers/shed/support.ts';
import { freesAmpleRoom, gainOf, type Moment, when } from '../levers/shed/when.ts';
import { extentOf, listingOf, SHED_COSTS, savingOf } from '../levers/shed/wording.ts';
import type { EventOf } from './protocol.ts';
import { cacheState } from './shed-cache.ts';

type Weighing = EventOf<'shed'>;

export interface ShedAnswer {
  action: 'offer' | 'shed' | 'wait';
  /** For the user: the offer, what went, or why nothing does. */
  text: string;
  setting: Settings['shed'];
  /** How long the cache stays warm, where only the transcript tells. */
  warmForMs?: number | undefined;
  /** After `keep`, once every original is on disk. */
  changes?: Changes;
}

type Outcome = Omit<ShedAnswer, 'setting'>;

const nothing = (reason: string): Outcome => ({ action: 'wait', text: `Nothing was shed: ${reason}.` });

function whyOff({ disabled, shed }: Settings): string | undefined {
  if (disabled) return 'shunt is off. `/shunt on` turns it on';
  return shed === 'off' ? 'the setting is shed=off. `/shunt config shed ask` turns shedding on' : undefined;
}

function actionFor(occasion: Weighing['occasion'], setting: Settings['shed'], moment: Moment): Outcome['action'] {
  if (occasion === 'idle') return when(setting, moment);
  return (occasion === 'asked' ? moment.freedBytes > 0 : freesAmpleRoom(moment)) ? 'shed' : 'wait';
}

function record(
  context: HookContext,
  outcome: ShedEntry['outcome'],
  { occasion }: Weighing,
  plan: Plan,
  moment: Moment,
): void {
  book(context.settings.state_dir, context, {
    type: 'shed',
    outcome,
    trigger: ({ asked: 'asked', full: 'auto', idle: moment.isCold ? 'cold' : 'pays' } as const)[occasion],
    resultCount: plan.results.length,
    shedBytes: plan.freedBytes,
    inputBytes: plan.inputBytes,
    contextTokens: moment.contextTokens,
    rewrittenTokens: gainOf(moment).rewrittenTokens,
  });
}

async function weigh(context: HookContext, request: Weighing): Promise<Outcome> {
  const { settings, transcriptPath, originalsDir, model } = context;
  const { step, occasion, conversation } = request;
  const obstacle = whyOff(settings) ?? whyHostCannotShed(request.hostVersion, context.front);
  if (obstacle) return nothing(obstacle);
  if (!transcriptPath || !originalsDir) return nothing('this session has no transcript to keep the originals beside');

  const { isCold, isHourCache, warmForMs } = cacheState(request.cache, transcriptPath);
  const contextTokens = context.contextTokens || ASSUMED_CONTEXT_TOKENS;
  const listed = priceOf(model, { contextTokens, isHourCache });
  const price = listed ?? ASSUMED_PRICE;
  const calls = conversation.calls.map(withFraming);
  const plan = planShed({ ...conversation, calls }, price, { originalsDir, home: homeOf(process.env) });
  const moment = { isCold, contextTokens, price, freedBytes: plan.freedBytes };
  const action = actionFor(occasion, settings.shed, moment);
  if (action === 'wait') {
    const reason = plan.freedBytes > 0 ? 'it no longer pays' : 'no tool output is old and large enough to go';
    return { ...nothing(reason), warmForMs };
  }

  const extent = extentOf(plan, moment);
  const saving = listed ? ` ${savingOf(moment)}` : '';
  const isDryRun = step === 'preview' || settings.dry_run;
  if (step === 'look' && action === 'offer') record(context, 'offered', request, plan, moment);
  else if (settings.dry_run && step !== 'preview') record(context, 'offered', request, plan, moment);
  if (isDryRun) {
    const lines = [`A shed would take out ${extent}.${saving}`, ...listingOf(plan, moment), SHED_COSTS];
    return { action: 'wait', text: [...lines, 'This was a dry run: nothing was shed.'].join('\n') };
  }
  if (action === 'offer')
    return { action, text: `The cache has expired, and shunt can shed ${extent}.${saving}\n${SHED_COSTS}` };
  if (step === 'look') return { action, text: '' };

  const changes = (await import('../levers/shed/keep.ts')).keepFor(context, calls, plan);
  record(context, 'shed', request, plan, moment);
  return {
    action,
    changes,
    text: occasion === 'full' ? `Shed ${extent} in place of a summary.` : `Shed ${extent}.${saving}`,
  };
}

/** Saves the answer to the offer, and says what holds from now on. */
export async function chooseSetting(setting: 'cold' | 'off'): Promise<ShedAnswer> {
  const { saveSetting } = await import('../config/config-file.ts');
  saveSetting('shed', setting);
  const { settings, sources } = loadSettings();
  const meaning = setting === 'cold' ? 'shunt sheds whenever the cache has expired' : 'shunt never sheds';
  const text =
    settings.shed === setting
      ? `From now on ${meaning}. \`/shunt config shed ask\` undoes that.`
      : `Saved shed=${setting}, but ${sources.shed} overrides it. Unset it.`;
  return { action: 'wait', text, setting: settings.shed };
}

/** Answers the module on shedding. It throws where an original, the guard or the record cannot be stored. */
export async function handleShed(context: HookContext, request: Weighing): Promise<ShedAnswer> {
  return { ...(await weigh(context, request)), setting: context.settings.shed };
}
