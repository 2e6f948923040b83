// Has the host compact a loop before its next request, by lowering the window at which it does so by itself.
// The window binds every loop and each child started meanwhile, so it is put back at the first chance.
import type { EngineInterface, Timer } from 'claude-code';
import type { Loop } from '../loops.ts';

/** The least that the host takes. It compacts some way below its window. */
const LOWEST_WINDOW_TOKENS = 100_000;
/** A request follows within moments, unless something has gone wrong. */
const GIVE_UP_MS = 30_000;
/** Another loop may have seen the lowered window just before it was put back. */
const ECHO_MS = 250;

/** The window is the process's, and so is this. */
const lowering: {
  loops: Set<Loop>;
  /** The user's own values, while they are replaced. */
  own?: { window: string | undefined; percent: string | undefined } | undefined;
  timer?: Timer;
  echoesUntilMs: number;
  /** Loops run side by side, and a change must not read the lowered window for the user's. */
  lastChange: Promise<unknown>;
} = { loops: new Set(), echoesUntilMs: 0, lastChange: Promise.resolve() };

async function lower($: EngineInterface, contextTokens: number): Promise<void> {
  lowering.own ??= {
    window: await $.env.get('CLAUDE_CODE_AUTO_COMPACT_WINDOW'),
    percent: await $.env.get('CLAUDE_AUTOCOMPACT_PCT_OVERRIDE'),
  };
  await $.env.set('CLAUDE_CODE_AUTO_COMPACT_WINDOW', String(LOWEST_WINDOW_TOKENS));
  if (contextTokens < LOWEST_WINDOW_TOKENS) await $.env.set('CLAUDE_AUTOCOMPACT_PCT_OVERRIDE', '1');
}

async function putBack($: EngineInterface): Promise<void> {
  const { own, loops, timer } = lowering;
  if (!own || loops.size > 0) return;
  timer?.cancel();
  await $.env.set('CLAUDE_CODE_AUTO_COMPACT_WINDOW', own.window);
  await $.env.set('CLAUDE_AUTOCOMPACT_PCT_OVERRIDE', own.percent);
  Object.assign(lowering, { own: undefined, echoesUntilMs: Date.now() + ECHO_MS });
}

function inTurn(change: () => Promise<void>): Promise<unknown> {
  lowering.lastChange = lowering.lastChange.then(change, change);
  return lowering.lastChange;
}

/** Says whether the host will compact: it does not where the user has turned automatic compaction off. */
export async function requestCompaction($: EngineInterface, loop: Loop, contextTokens: number): Promise<boolean> {
  const { context } = await $.session.usage({ breakdown: 'summary' });
  if (!context.breakdown?.isAutoCompactEnabled) return false;
  const { autocompactSource, rawMaxTokens } = context.breakdown;
  if (!isLowered() && /^(env|settings)$/.test(autocompactSource)) loop.shed.windowTokens = rawMaxTokens;
  lowering.loops.add(loop);
  lowering.timer?.cancel();
  lowering.timer = $.clock.after(GIVE_UP_MS, () => {
    lowering.loops.clear();
    return inTurn(() => putBack($));
  });
  await inTurn(() => lower($, contextTokens));
  return true;
}

/** Takes back a loop's request, and says whether it had one. */
export async function withdrawRequest($: EngineInterface, loop: Loop): Promise<boolean> {
  if (!lowering.loops.delete(loop)) return false;
  await inTurn(() => putBack($));
  return true;
}

/** Whether a compaction that no loop asked for comes of the window lowered for another. */
export const isLowered = (): boolean => lowering.own !== undefined || Date.now() < lowering.echoesUntilMs;
