// `shed=ask`, `cold` and `pays`: watches the idle main conversation, and offers or starts a prune.
import type { EngineInterface, On, RenderElement, RenderInput } from 'claude-code';
import { loopOf } from '../loops.ts';
import { ask, filterFor } from '../script.ts';
import { FAILED, startPrune } from './compaction.ts';
import { checkBetweenPrompts } from './view.ts';

/** Lets a queued prompt start, or a one-shot run exit, before anything is checked. */
const SETTLE_MS = 1_500;

/** Shows the offer above the prompt or, given nothing, takes it away. */
function setOffer($: EngineInterface, text: string | undefined): void {
  const { shed } = loopOf();
  if (text === shed.offer) return;
  shed.offer = text;
  $.ui.invalidate('ui.render');
}

function checkIn($: EngineInterface, ms: number): void {
  const { shed } = loopOf();
  shed.idleTimer?.cancel();
  shed.idleTimer = $.clock.after(ms, () => check($));
}

/** The session is going on: no offer, and no prune until it is idle again. */
function stopWatching($: EngineInterface): void {
  const { shed } = loopOf();
  shed.idleTimer?.cancel();
  shed.idleTimer = undefined;
  setOffer($, undefined);
}

async function check($: EngineInterface): Promise<void> {
  const loop = loopOf();
  const { shed } = loop;
  const [{ shed: setting }, { promptCache }, { state }] = await Promise.all([
    filterFor($, loop),
    $.session.usage(),
    $.session.info(),
  ]);
  if (setting === 'auto' || setting === 'off' || (state && state.status !== 'idle')) return;
  const isWarm = promptCache !== undefined && (promptCache.isWarm || promptCache.expiresAt === undefined);
  if (isWarm && promptCache.expiresAt) checkIn($, Math.max(SETTLE_MS, promptCache.expiresAt - (await $.clock.now())));
  // Each pause is checked once while the cache is warm, and once when it is cold.
  const pause = `${shed.steps} ${isWarm}`;
  if ((isWarm && setting !== 'pays') || pause === shed.checkedPause) return;

  const timer = shed.idleTimer;
  const verdict = await checkBetweenPrompts($, false);
  if (shed.idleTimer !== timer) return;
  if (verdict?.warmForMs && verdict.action === 'wait') checkIn($, verdict.warmForMs + SETTLE_MS);
  else shed.checkedPause = pause;
  setOffer($, verdict?.offer);
  // The prompt that ends this pause must not record the same offer again.
  if (verdict?.action === 'offer') shed.heldUntilStep = shed.steps + 2;
  if (verdict?.action === 'prune') startPrune($, 'due');
}

async function accept($: EngineInterface, choice: 'now' | 'cold' | 'off'): Promise<void> {
  setOffer($, undefined);
  if (choice !== 'now') {
    const text = await ask($, loopOf(), { type: 'shed-setting', setting: choice });
    $.ui.log(text ?? FAILED);
    if (!text) return;
  }
  if (choice !== 'off') startPrune($, 'asked');
}

/** The offer's keys are letters: a digit would be taken from a prompt that starts with it. */
function drawOffer($: EngineInterface, event: RenderInput, offer: string): RenderElement {
  const { Box, Text, Button } = $.ui.resolve(event);
  return h(
    Box,
    { flexDirection: 'column' },
    h(Text, { dimColor: true }, offer),
    h(
      Box,
      { gap: 2 },
      h(Text, { dimColor: true }, 'ctrl+x tab, then'),
      h(Button, { label: 'shed now', hotkey: 's', plain: true, onPress: () => accept($, 'now') }),
      h(Button, { label: 'always', hotkey: 'a', plain: true, onPress: () => accept($, 'cold') }),
      h(Button, { label: 'never', hotkey: 'n', plain: true, onPress: () => accept($, 'off') }),
      h(Text, { dimColor: true }, '(or /shunt shed)'),
    ),
  ) as RenderElement;
}

export function registerIdle(on: On): void {
  on('session.state', { status: /^(idle|busy)$/ }, async ($, e, next) => {
    if (e.status === 'idle') checkIn($, SETTLE_MS);
    else stopWatching($);
    return next(e);
  });

  // A headless run's first prompt may be on its way, and a prune behind it would take the place of its answer.
  on('session.start', { isInteractive: true }, async ($, e, next) => {
    const outcome = await next(e);
    checkIn($, SETTLE_MS);
    return outcome;
  });

  on('session.load', async ($, e, next) => {
    stopWatching($);
    const outcome = await next(e);
    checkIn($, SETTLE_MS);
    return outcome;
  });

  on('ui.render', { component: 'AbovePrompt' }, async ($, e, next) => {
    const { offer } = loopOf().shed;
    return offer && !e.props.hasSurvey ? drawOffer($, e, offer) : next(e);
  });
}
