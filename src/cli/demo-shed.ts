// The demo's second half: a prune and a carry of a made-up conversation, by the code that the hooks run.
import { grouped } from '../base/text.ts';
import { ASSUMED_CONTEXT_TOKENS } from '../conversation/context.ts';
import { ASSUMED_PRICE } from '../cost/prices.ts';
import { priceShed } from '../cost/shed.ts';
import { tokensOf } from '../cost/terms.ts';
import { carryOf } from '../levers/shed/carry.ts';
import { prunableOf } from '../levers/shed/policy.ts';
import { CARRY_MAX_BYTES, planPrune } from '../levers/shed/prune.ts';
import { effectOf, extentOf } from '../levers/shed/wording.ts';
import type { History } from '../transcript/history.ts';
import { numbered } from '../transcript/result-frame.ts';
import { DEMO_SAMPLE } from './demo-sample.ts';

const READS = 50;
const LINES_READ = 120;
const PROMPTS = ['Add refunds. Never change the public API.', 'Amounts are whole cents, by the way.'];

export function demoShed(): string {
  const text = numbered(DEMO_SAMPLE.split('\n').slice(0, LINES_READ).join('\n'), 1);
  const calls = Array.from({ length: READS }, (_, request) => ({
    ...{ id: `${request}`, tool: 'Read', input: { file_path: `part-${request}.ts` }, text, isError: false },
    ...{ request, canRebuildResult: true, canRebuildInput: true },
  }));
  const plan = planPrune(calls, READS);
  const contextTokens = ASSUMED_CONTEXT_TOKENS + READS * tokensOf(text.length, ASSUMED_PRICE);
  const shed = priceShed('prune', {
    price: ASSUMED_PRICE,
    isCold: false,
    contextTokens,
    firstTokens: ASSUMED_CONTEXT_TOKENS,
    carryTokens: 0,
    pastContexts: [],
    prunable: prunableOf(plan, [], ASSUMED_PRICE),
  });
  const items: History['items'] = PROMPTS.map((prompt) => ({
    kind: 'user',
    title: 'Prompt',
    text: prompt,
    images: [],
  }));
  const carry = carryOf({ items, requestCount: READS, afterSummary: [] }, undefined, {
    cwd: '.',
    maxBytes: CARRY_MAX_BYTES,
  });
  return `Most of the saving is in long conversations. After ${READS} Reads of ${grouped(text.length)} bytes, a prune sheds
${extentOf(plan, false)}: ${effectOf(contextTokens, shed, true)}.
Each leaves a line that leads to its exact text:

${plan.calls[1]?.result}

Where a summary pays better, shunt has the host make one, and adds your own words:

${carry.text}`;
}
