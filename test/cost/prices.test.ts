import { afterEach, expect, test, vi } from 'vitest';
import { sandbox } from '../../evals/harness/sandbox.mjs';
import { loadOwnPrices } from '../../src/cost/own-prices.ts';
import { modelName, priceOf } from '../../src/cost/prices.ts';

afterEach(() => vi.unstubAllEnvs());

function withPrices(text: string) {
  const box = sandbox({ 'config/shunt/prices.json': text });
  vi.stubEnv('CLAUDE_CONFIG_DIR', box.path('config'));
}

test.each([
  ['claude-opus-4-5-20251101', 'claude-opus-4-5'],
  ['claude-opus-4-20250514', 'claude-opus-4'],
  ['claude-sonnet-4-0', 'claude-sonnet-4'],
  ['us.anthropic.claude-sonnet-4-5-20250929-v1:0', 'claude-sonnet-4-5'],
  ['claude-haiku-4-5@20251001', 'claude-haiku-4-5'],
  ['anthropic/claude-opus-4.6', 'claude-opus-4-6'],
  ['claude-3-5-haiku-20241022', 'claude-haiku-3-5'],
  ['Sonnet[1m]', 'claude-sonnet-5-6'],
  ['haiku', 'claude-haiku-5-5'],
])('%s is priced as %s', (id, name) => {
  expect(modelName(id)).toBe(name);
  expect(priceOf(id)).toBeDefined();
});

test('an alias follows the variable that moves it', () => {
  vi.stubEnv('ANTHROPIC_DEFAULT_HAIKU_MODEL', 'claude-haiku-4-5-20251001');
  expect(modelName('haiku')).toBe('claude-haiku-4-5');
});

test.each(['claude-opus-9-9', 'gpt-5.5', 'constructor', '', undefined])('%s has no price', (id) => {
  expect(priceOf(id)).toBeUndefined();
});

test('the one-hour cache, a long context and fast mode each raise the price', () => {
  expect(priceOf('opus', { isHourCache: true })?.cacheWrite).toBe(8);
  expect(priceOf('haiku', { contextTokens: 99_000 })?.input).toBe(0.1);
  expect(priceOf('haiku', { contextTokens: 150_000 })).toMatchObject({ input: 0.5, output: 2.5 });
  expect(priceOf('claude-opus-4-6', { isFast: true })?.output).toBe(150);
});

test("the user's file adds a model and overrides a listed one, with a BOM, CRLF and comments", async () => {
  withPrices(
    '\uFEFF{\r\n// ours\r\n"GPT-5.5": {"input": 2, "output": 8},\r\n"opus": {"Input": 1, "output": 2, "cache_read": 0},}',
  );
  vi.resetModules();
  const fresh = await import('../../src/cost/prices.ts');
  expect(fresh.priceOf('gpt-5.5')).toMatchObject({ input: 2, output: 8, cacheRead: 0.2, cacheWrite: 2.5 });
  expect(fresh.priceOf('claude-opus-5-6')).toMatchObject({ input: 1, cacheRead: 0 });
});

test.each([
  ['{"a": {"input": 1}}', 'it needs "input" and "output"'],
  ['{"a": {"input": "1", "output": 2}}', '"input" is not a number'],
  ['{"a": {"input": 1, "output": 2, "cached": 1}}', '"cached" is none of'],
  ['{"a": ', 'not valid JSON'],
])('%s is left out and named', (text, problem) => {
  withPrices(text);
  expect(loadOwnPrices()).toEqual({ listings: [], problems: [expect.stringContaining(problem)] });
});
