import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { sandbox } from '../../evals/harness/sandbox.mjs';
import { loadSettings } from '../../src/config/settings.ts';
import { chooseRoute, modelFor, noteCall, pausedUntilMs } from '../../src/worker/choose.ts';

afterEach(() => vi.useRealTimers());

const KEY = { ANTHROPIC_API_KEY: 'key' };

test.each([
  ['cli', KEY, ['claude'], 'anthropic'],
  ['cli', { ANTHROPIC_AUTH_TOKEN: 'token' }, [], 'anthropic'],
  ['cli', {}, ['claude', 'codex'], 'claude'],
  ['cli', {}, ['codex'], 'codex'],
  ['cli', {}, [], 'No worker was found'],
  ['cli', { ...KEY, CLAUDECODE: '1' }, ['claude'], 'claude'],
  ['cli', { ...KEY, CODEX_THREAD_ID: 't' }, ['claude', 'codex'], 'codex'],
  ['command-hook', KEY, ['codex'], 'The claude program was not found'],
  ['codex', KEY, ['claude'], 'The codex program was not found'],
  ['cli', { CODEX_SANDBOX_NETWORK_DISABLED: '1' }, ['codex'], "Codex's sandbox has no network"],
  ['cli', { SHUNT_TRANSPORT: 'anthropic' }, ['claude'], 'The anthropic transport has no key'],
  ['cli', { ...KEY, SHUNT_MODEL: '--help' }, [], 'Worker calls are off'],
])('from the %s with %j and %j on PATH, the route is: %s', (front, variables, programs, expected) => {
  const box = sandbox();
  for (const name of programs) box.write(join(box.bin, name), '', { mode: 0o755 });
  const env = { HOME: box.home, PATH: box.bin, ...variables };
  const route = chooseRoute(loadSettings(env).settings, front, env);
  expect(route.transport ?? route).toMatch(new RegExp(`^${expected}`));
});

test('each transport gets a model name that it knows', () => {
  expect(['host', 'claude', 'codex'].map((transport) => modelFor(transport, 'haiku'))).toEqual([
    'haiku',
    'haiku',
    'gpt-6-luna',
  ]);
  expect(modelFor('anthropic', 'claude-haiku-4-5-20251001')).toBe('claude-haiku-4-5-20251001');
  expect(modelFor('codex', 'gpt-5.5')).toBe('gpt-5.5');
});

test('three failures in a row pause the worker for ten minutes', () => {
  const { stateDir } = sandbox();
  for (const isAnswered of [false, false, true, false, false]) noteCall(stateDir, isAnswered);
  expect(pausedUntilMs(stateDir)).toBeUndefined();
  noteCall(stateDir, false);
  expect(pausedUntilMs(stateDir)).toBeGreaterThan(Date.now());
  vi.setSystemTime(Date.now() + 10 * 60_000);
  expect(pausedUntilMs(stateDir)).toBeUndefined();
});
