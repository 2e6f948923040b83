// What the user is told of a shed.
import { counted, grouped, listed, usd } from '../../base/text.ts';
import type { ShedPrice } from '../../cost/shed.ts';
import { tokensOf } from '../../cost/terms.ts';
import { labelOf } from './archive.ts';
import type { Carry } from './carry.ts';
import type { ShedState } from './policy.ts';
import type { PrunePlan } from './prune.ts';

const LISTED = 30;

export const PRUNE_COSTS = 'It gives up earlier thinking, and code rewind then takes `/shunt undo`.';
const WAY_BACK = '`/shunt undo` goes back.';

const about = (tokens: number): string => grouped(Number(tokens.toPrecision(tokens < 1e5 ? 2 : 3)));

/** The sizes, and the saving where the model's prices are known. */
export function effectOf(
  contextTokens: number,
  shed: Pick<ShedPrice, 'leftTokens' | 'perRequestUsd'>,
  isPriced: boolean,
): string {
  const saving = isPriced && shed.perRequestUsd > 0 ? `, ${usd(shed.perRequestUsd)} less on each request` : '';
  return `about ${about(contextTokens)} → ${about(shed.leftTokens)} tokens${saving}`;
}

export function extentOf({ calls }: PrunePlan, hasThinking: boolean): string {
  const inputCount = calls.filter(({ input }) => input).length;
  return listed([
    counted(calls.filter(({ result }) => result).length, 'old result'),
    ...(inputCount > 0 ? [counted(inputCount, 'input')] : []),
    ...(hasThinking ? ['the thinking'] : []),
  ]);
}

export const onceOf = ({ onceUsd }: ShedPrice): string =>
  onceUsd > 0
    ? `It costs about ${usd(onceUsd)} once.`
    : `The cache has expired, so it also saves ${usd(-onceUsd)} at once.`;

export const prunedLine = (extent: string, effect: string): string => `Shed ${extent}: ${effect}. ${WAY_BACK}`;

export const summarisingLine = (contextTokens: number): string =>
  `Summarising about ${about(contextTokens)} tokens to lower the bill. It can take a minute or two.`;

export function summarisedLine(effect: string | undefined, { wholeCount, cutCount }: Carry, canUndo: boolean): string {
  const kept = `${counted(wholeCount, 'prompt')} kept verbatim${cutCount > 0 ? ` and ${cutCount} shortened` : ''}`;
  return `Summarised, with ${kept}${effect ? `: ${effect}` : ''}.${canUndo ? ` ${WAY_BACK}` : ''}`;
}

/** The plan as `--dry-run` shows it, the largest first. */
export function listingOf({ calls, inputBytes }: PrunePlan, { price }: ShedState): string[] {
  const tokens = (bytes: number): string => grouped(tokensOf(bytes, price));
  const rows = calls
    .toSorted((first, second) => second.freedBytes - first.freedBytes)
    .slice(0, LISTED)
    .map(({ call, freedBytes }) => `${tokens(freedBytes).padStart(8)}  ${labelOf(call)}`);
  return [
    `${'tokens'.padStart(8)}  call`,
    ...rows,
    ...(calls.length > LISTED ? [`and ${grouped(calls.length - LISTED)} more`] : []),
    ...(inputBytes > 0 ? [`Inputs are ${tokens(inputBytes)} of the tokens.`] : []),
  ];
}
