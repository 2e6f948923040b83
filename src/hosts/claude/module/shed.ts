import type { On } from 'claude-code';
import { MIN_FREED_TOKENS, mostFreedTokens } from '../../../levers/shed/limits.ts';
import { loopOf } from './loops.ts';
import { tell } from './script.ts';
import { FAILED, OWN_INSTRUCTIONS, readConversation, shedRows, startShed, tellNews, weigh } from './shed/compaction.ts';
import { drawOffer } from './shed/offer.ts';
import { forgetSetting, startWatching, stopWatching } from './shed/watch.ts';

/** No event marks the end of a compaction that the host began. */
const REDRAW_MS = 500;
const FOLLOWS = 'The shed follows as a compaction, unless the session ends first, as a one-shot `claude -p` does.';
const SHED_COMMAND = /^shed(\s+--dry-run)?$/;

function registerCompactions(on: On): void {
  on('session.compact', { instructions: /\[shunt shed: / }, async ($, e) =>
    shedRows($, e.instructions?.match(OWN_INSTRUCTIONS)?.[1] === 'idle' ? 'idle' : 'asked', e.messages),
  )
    // A hook that fails is passed over, and the host would then make a paid summary.
    .catch(async ($) => {
      tell($, loopOf(), { type: 'fault', during: 'shed', message: 'The compaction hook failed or ran out of time.' });
      return { skip: FAILED };
    });

  // Here the host means to summarise anyway, so whatever is not a shed, a fault included, is left to it.
  on('session.compact', { trigger: /^(auto|precompute)$/ }, async ($, e, next) => {
    const conversation = e.agentId ? undefined : await readConversation($, e.messages);
    if (!conversation || mostFreedTokens(conversation) < MIN_FREED_TOKENS) return next(e);
    if (e.trigger === 'precompute') {
      const reply = await weigh($, 'look', 'full', conversation);
      return reply?.action === 'shed' ? { skip: 'shunt will shed stale output instead.' } : next(e);
    }
    const outcome = await shedRows($, 'full', e.messages);
    if (outcome.skip !== undefined) return next(e);
    $.clock.after(REDRAW_MS, () => tellNews($));
    return outcome;
  });
}

export function registerShed(on: On): void {
  registerCompactions(on);

  on('command.run', { command: 'shunt:shunt' }, async ($, e, next) => {
    forgetSetting();
    const [isShed, isDryRun] = e.args.trim().match(SHED_COMMAND) ?? [];
    if (!isShed) return next(e);
    // Even a skipped compaction leaves rows in the conversation, so none starts unless there is something to shed.
    const reply = await weigh($, isDryRun ? 'preview' : 'look', 'asked', await readConversation($));
    if (reply?.action !== 'shed') return { text: reply?.text ?? FAILED, isTextDisplayOnly: true };
    startShed($, 'asked');
    return e.origin.kind === 'composer' ? {} : { text: FOLLOWS, isTextDisplayOnly: true };
  });

  on('session.state', { status: /^(idle|busy)$/ }, async ($, e, next) => {
    if (e.status === 'idle') startWatching($);
    else stopWatching($);
    return next(e);
  });

  // A headless run's first prompt may be on its way, and a shed behind it would take the place of its answer.
  on('session.start', { isInteractive: true }, async ($, e, next) => {
    const outcome = await next(e);
    startWatching($);
    return outcome;
  });

  on('session.load', async ($, e, next) => {
    stopWatching($);
    const outcome = await next(e);
    startWatching($);
    return outcome;
  });

  on(
    'ui.render',
    { component: 'AbovePrompt' },
    async ($, e, next) => (e.props.hasSurvey ? undefined : drawOffer($, e)) ?? next(e),
  );
}
