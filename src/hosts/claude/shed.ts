import * as v from 'valibot';
import { book } from '../../ledger/ledger.ts';
import { ASSUMED_PRICE, priceOf } from '../../ledger/prices.ts';
import type { ShedEntry } from '../../ledger/records.ts';
import { type Plan, planShed } from '../../shed/plan.ts';
import { freesAmpleRoom, gainOf, type Moment, when } from '../../shed/when.ts';
import { extentOf, listingOf, SHED_COSTS, savingOf } from '../../shed/wording.ts';
import { ASSUMED_CONTEXT_TOKENS, type Scene } from '../../store/scene.ts';
import { homeOf, loadSettings, type Settings } from '../../store/settings.ts';
import { cacheState } from './shed/cache.ts';
import { withFraming } from './shed/past-call.ts';
import { type ShedReply, shedRequestSchema, type Weighing } from './shed/protocol.ts';
import { whyHostCannotShed } from './shed/support.ts';

type Outcome = Omit<ShedReply, 'setting'>;

const nothing = (reason: string): Outcome => ({ action: 'wait', text: `Nothing was shed: ${reason}.` });

function whyOff({ disabled, shed }: Settings): string | undefined {
  if (disabled) return 'shunt is off. `/shunt on` turns it on';
  return shed === 'off' ? 'the setting is shed=off. `/shunt config shed ask` turns shedding on' : undefined;
}

function actionFor(occasion: Weighing['occasion'], setting: Settings['shed'], moment: Moment): Outcome['action'] {
  if (occasion === 'idle') return when(setting, moment);
  return (occasion === 'asked' ? moment.freedBytes > 0 : freesAmpleRoom(moment)) ? 'shed' : 'wait';
}

function record(scene: Scene, outcome: ShedEntry['outcome'], { occasion }: Weighing, plan: Plan, moment: Moment): void {
  book(scene.settings.state_dir, scene, {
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

async function weigh(scene: Scene, request: Weighing): Promise<Outcome> {
  const { settings, transcriptPath, originalsDir, model } = scene;
  const { step, occasion, conversation } = request;
  const obstacle = whyOff(settings) ?? whyHostCannotShed(request.hostVersion, scene.front);
  if (obstacle) return nothing(obstacle);
  if (!transcriptPath || !originalsDir) return nothing('this session has no transcript to keep the originals beside');

  const { isCold, isHourCache, warmForMs } = cacheState(request.cache, transcriptPath);
  const contextTokens = scene.contextTokens || ASSUMED_CONTEXT_TOKENS;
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
  if (step === 'look' && action === 'offer') record(scene, 'offered', request, plan, moment);
  else if (settings.dry_run && step !== 'preview') record(scene, 'offered', request, plan, moment);
  if (isDryRun) {
    const lines = [`A shed would take out ${extent}.${saving}`, ...listingOf(plan, moment), SHED_COSTS];
    return { action: 'wait', text: [...lines, 'This was a dry run: nothing was shed.'].join('\n') };
  }
  if (action === 'offer')
    return { action, text: `The cache has expired, and shunt can shed ${extent}.${saving}\n${SHED_COSTS}` };
  if (step === 'look') return { action, text: '' };

  const changes = (await import('./shed/keep.ts')).keepFor(scene, calls, plan);
  record(scene, 'shed', request, plan, moment);
  return {
    action,
    changes,
    text: occasion === 'full' ? `Shed ${extent} in place of a summary.` : `Shed ${extent}.${saving}`,
  };
}

/** Saves the answer to the offer, and says what holds from now on. */
async function choose(setting: 'cold' | 'off'): Promise<ShedReply> {
  const { saveSetting } = await import('../../store/config-file.ts');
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
export async function handleShed(scene: Scene, payload: unknown): Promise<ShedReply> {
  const request = v.parse(shedRequestSchema, payload);
  if (request.step === 'choose') return choose(request.setting);
  return { ...(await weigh(scene, request)), setting: scene.settings.shed };
}
