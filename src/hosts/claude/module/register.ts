import { registerCalls } from './calls.ts';
import { registerDelegate } from './delegate.ts';
import type { On } from './host.ts';
import { ask, endSession, filterFor, NO_NODE, restart } from './script.ts';
import { registerShed } from './shed.ts';

/** The module's entry. Hooks run in the order registered, so a shed never reaches those of a real compaction. */
export function register(on: On): void {
  registerShed(on);
  registerDelegate(on);
  registerCalls(on);

  on('session.start', async ($, e, next) => {
    await ask($, undefined, { type: 'start', hostVersion: (await $.session.version()).version });
    return next(e);
  });

  on<{ agentId?: string }, unknown>('turn.start', async ($, e, next) => {
    await filterFor($, e.agentId);
    return next(e);
  });

  on('classic.SessionStart', { source: 'fork' }, async ($, e, next) => {
    await ask($, undefined, { type: 'forked' });
    return next(e);
  });

  on<{ id?: string; messages?: unknown }, unknown>('session.load', { id: /./ }, async ($, e, next) => {
    const outcome = await next(e);
    if (e.messages) await ask($, undefined, { type: 'rewound' });
    return outcome;
  });

  on('classic.ConfigChange', async ($, e, next) => {
    const outcome = await next(e);
    await restart($);
    return outcome;
  });

  on('session.end', async (_$, e, next) => {
    await endSession();
    return next(e);
  });

  on<{ trigger: string; agentId?: string }, { skip?: string }>('session.compact', async ($, e, next) => {
    const outcome = await next(e);
    if (e.trigger !== 'precompute' && outcome.skip === undefined) await ask($, e.agentId, { type: 'compacted' });
    return outcome;
  });

  on<{ args: string }, object>('command.run', { command: /^shunt(:shunt)?$/ }, async ($, e) => {
    const answer = await ask($, undefined, { type: 'command', args: e.args });
    const text = answer?.text ?? NO_NODE;
    // The host puts the plugin's name before the first line, which would push a table's first row aside.
    return { text: text.includes('\n') ? `${e.args}\n${text}` : text, isTextDisplayOnly: true };
  });
}
