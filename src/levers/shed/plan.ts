import { byteLength } from '../../base/text.ts';
import type { Price } from '../../cost/prices.ts';
import { shedInput } from './inputs.ts';
import { MIN_TOKENS, oldCalls } from './limits.ts';
import type { PastCall, PastConversation } from './past-call.ts';
import { STALENESS, type Staleness, stalenessOf } from './staleness.ts';
import { callsThatStay } from './stays.ts';
import { inputStub, isStub, type Keeping, resultStub, type Stub } from './stubs.ts';

interface Going {
  call: PastCall;
  /** Net of the stubs. */
  freedBytes: number;
}

export interface ShedResult extends Going {
  stub: Stub;
  staleness: Staleness;
}

export interface ShedInput extends Going {
  /** The whole input as it becomes. */
  input: PastCall['input'];
  stubs: Stub[];
}

export interface Plan {
  /** The stalest first, then the oldest. */
  results: ShedResult[];
  inputs: ShedInput[];
  /** Net of the stubs. `inputBytes` is the share of that which is tool inputs. */
  freedBytes: number;
  inputBytes: number;
}

const textBytes = (input: PastCall['input']): number =>
  Object.values(input).reduce<number>((sum, value) => sum + (typeof value === 'string' ? byteLength(value) : 0), 0);

const totalOf = (going: readonly Going[]): number => going.reduce((sum, { freedBytes }) => sum + freedBytes, 0);

/** Which results and inputs of a conversation go, and what takes their place. The hosts and replay both run this. */
export function planShed(conversation: PastConversation, price: Price, keeping: Keeping): Plan {
  const isBulk = (text: string): boolean => byteLength(text) > MIN_TOKENS * price.bytesPerToken && !isStub(text);
  // As for a view: what takes a text's place is at most half of it.
  const ifShort = (stub: Stub | undefined, text: string): Stub | undefined =>
    stub && byteLength(stub.text) <= byteLength(text) / 2 ? stub : undefined;
  const stays = callsThatStay(conversation.calls);
  const staleness = stalenessOf(conversation.calls);
  const old = oldCalls(conversation).filter((call) => !stays.has(call));

  const results = old.flatMap((call): ShedResult | [] => {
    const stub = call.canRebuildResult && isBulk(call.text) && ifShort(resultStub(call, keeping), call.text);
    if (!stub) return [];
    const freedBytes = byteLength(call.text) - byteLength(stub.text);
    return { call, stub, freedBytes, staleness: staleness.get(call) ?? 'old' };
  });
  results.sort((first, second) => STALENESS.indexOf(first.staleness) - STALENESS.indexOf(second.staleness));

  const stubber = (text: string): Stub | undefined =>
    isBulk(text) ? ifShort(inputStub(text, keeping), text) : undefined;
  const inputs = old.flatMap((call): ShedInput | [] => {
    const shed = call.canRebuildInput && shedInput(call, stubber);
    if (!shed) return [];
    return { call, ...shed, freedBytes: textBytes(call.input) - textBytes(shed.input) };
  });

  return { results, inputs, freedBytes: totalOf(results) + totalOf(inputs), inputBytes: totalOf(inputs) };
}
