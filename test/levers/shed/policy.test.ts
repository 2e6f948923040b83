import { expect, test } from 'vitest';
import { ASSUMED_PRICE } from '../../../src/cost/prices.ts';
import { chooseShed } from '../../../src/levers/shed/policy.ts';

/** A conversation between prompts that has had this context for 60 requests. A summary would leave 40,000 tokens. */
const choice = (contextTokens, freedTokens, { shed = 'auto', requests = 60, ...more } = {}) =>
  chooseShed({
    settings: { shed, shed_floor_tokens: 160_000 },
    price: ASSUMED_PRICE,
    isBetweenPrompts: true,
    isCold: false,
    contextTokens,
    firstTokens: 20_000,
    carryTokens: 3000,
    pastContexts: Array(requests).fill(contextTokens),
    prunable: { freedTokens, carriedTokens: freedTokens * requests },
    ...more,
  });

test('nothing is shed until what it would free has cost as much as the shed', () => {
  expect(choice(200_000, 150_000, { requests: 3 })).toBe('wait');
  expect(choice(200_000, 150_000)).toBe('prune');
});

test('a summary is the way mid-turn, and where a prune would leave too much', () => {
  expect(choice(200_000, 150_000, { isBetweenPrompts: false })).toBe('summary');
  expect(choice(200_000, 100_000)).toBe('summary');
});

test('under the floors only a cold cache starts a prune', () => {
  expect(choice(150_000, 100_000, { isBetweenPrompts: false })).toBe('wait');
  expect([choice(90_000, 50_000), choice(90_000, 50_000, { isCold: true, requests: 1 })]).toEqual(['wait', 'prune']);
});

test('a warm prune that would leave much waits for the summary, and a cold one does not', () => {
  expect([choice(140_000, 70_000), choice(140_000, 70_000, { isCold: true })]).toEqual(['wait', 'prune']);
});

test('the other settings never summarise', () => {
  const choices = (more) => ['ask', 'cold', 'pays', 'off'].map((shed) => choice(300_000, 270_000, { shed, ...more }));
  expect(choices({ isCold: true })).toEqual(['offer', 'prune', 'prune', 'wait']);
  expect(choices({})).toEqual(['wait', 'wait', 'prune', 'wait']);
  expect(choices({ isBetweenPrompts: false })).toEqual(['wait', 'wait', 'wait', 'wait']);
});
