import { expect, test } from 'vitest';
import { ASSUMED_PRICE } from '../../../src/cost/prices.ts';
import { freesAmpleRoom, gainOf, when } from '../../../src/levers/shed/when.ts';
import { savingOf } from '../../../src/levers/shed/wording.ts';

const price = { ...ASSUMED_PRICE, cacheRead: 0.2, cacheWrite: 5, bytesPerToken: 2 };
const moment = (isCold, freedTokens) => ({ isCold, contextTokens: 100_000, price, freedBytes: 2 * freedTokens });
const actions = (at) => ['ask', 'cold', 'pays', 'off'].map((setting) => when(setting, at));

test('a cold cache brings the offer or the shed, if there is enough to gain', () => {
  expect(actions(moment(true, 20_000))).toEqual(['offer', 'shed', 'shed', 'wait']);
  expect(actions(moment(true, 1_000))).toEqual(['wait', 'wait', 'wait', 'wait']);
});

test('a warm cache is shed only under pays, and only where that clearly pays for writing the rest again', () => {
  expect(actions(moment(false, 70_000))).toEqual(['wait', 'wait', 'shed', 'wait']);
  expect(when('pays', moment(false, 50_000))).toBe('wait');
});

test('a cold shed saves the write, and a warm one pays for the rest', () => {
  expect(gainOf(moment(true, 40_000))).toMatchObject({ rewrittenTokens: 0, nextUsd: 0.2, laterUsd: 0.008 });
  expect(gainOf(moment(false, 40_000)).rewrittenTokens).toBe(60_000);
  expect(savingOf(moment(true, 40_000))).toContain('saves about $0.20 on the next request and $0.008 on each');
  expect(savingOf(moment(false, 40_000))).toContain('costs about $0.28 once');
});

test('a shed stands in for a summary only if it frees ample room', () => {
  expect([10_000, 40_000].map((tokens) => freesAmpleRoom(moment(false, tokens)))).toEqual([false, true]);
});
