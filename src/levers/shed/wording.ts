import { clip, counted, grouped } from '../../base/text.ts';
import { pathOf } from '../../conversation/call.ts';
import type { PastCall } from './past-call.ts';
import type { Plan } from './plan.ts';
import { gainOf, type Moment } from './when.ts';

const LISTED = 30;
const TARGET_LENGTH = 70;

export const SHED_COSTS = 'It gives up code rewind and thinking before this point.';

const dollars = (usd: number): string => `$${usd.toFixed(usd < 0.1 ? 3 : 2)}`;

/** What goes. */
export function extentOf({ results, inputs }: Plan, moment: Moment): string {
  const parts = [
    counted(results.length, 'old result'),
    ...(inputs.length > 0 ? [counted(inputs.length, 'input')] : []),
  ];
  return `${parts.join(' and ')} (about ${grouped(Number(gainOf(moment).freedTokens.toPrecision(2)))} tokens)`;
}

/** What that saves at list prices, as a sentence. */
export function savingOf(moment: Moment): string {
  const { nextUsd, laterUsd } = gainOf(moment);
  return nextUsd >= 0
    ? `That saves about ${dollars(nextUsd)} on the next request and ${dollars(laterUsd)} on each after it.`
    : `The cache is warm, so that costs about ${dollars(-nextUsd)} once, then saves ${dollars(laterUsd)} a request.`;
}

function targetOf(call: PastCall): string {
  const { command, pattern, url } = call.input;
  const named = pathOf(call) ?? command ?? pattern ?? url;
  const line = typeof named === 'string' ? clip(named, 1000).replace(/[\s\p{Cc}]+/gu, ' ') : '';
  if (line.length <= TARGET_LENGTH) return line;
  return pathOf(call) ? `…${[...line].slice(1 - TARGET_LENGTH).join('')}` : `${clip(line, TARGET_LENGTH - 1)}…`;
}

/** The plan as `--dry-run` shows it: the stalest results first, then the inputs. */
export function listingOf({ results, inputs, inputBytes }: Plan, { price }: Moment): string[] {
  const tokens = (bytes: number): string => grouped(bytes / price.bytesPerToken);
  const going = [...results, ...inputs.map((input) => ({ ...input, staleness: 'input' }))];
  const rows = going
    .slice(0, LISTED)
    .map(({ call, freedBytes, staleness }) =>
      `${tokens(freedBytes).padStart(8)}  ${staleness.padEnd(10)}  ${call.tool} ${targetOf(call)}`.trimEnd(),
    );
  return [
    `${'tokens'.padStart(8)}  ${'why'.padEnd(10)}  call`,
    ...rows,
    ...(going.length > LISTED ? [`and ${grouped(going.length - LISTED)} more`] : []),
    ...(inputs.length > 0 ? [`Inputs are ${tokens(inputBytes)} of the tokens.`] : []),
  ];
}
