import { expect, test } from 'vitest';
import { sandbox } from '../../evals/harness/sandbox.mjs';
import { sinceMsOf } from '../../src/cli/stats.ts';
import { book } from '../../src/ledger/ledger.ts';

const ORIGIN = { front: 'module', session: 's', project: '/work/\u001b[2Jshop', model: 'claude-opus-4-6' };

test('with an empty ledger it says so', async () => {
  expect(await sandbox().shunt(['stats'])).toMatchObject({ status: 0, stdout: expect.stringContaining('nothing yet') });
});

test('a loss shows as a loss, by day and project, and a name stays text', async () => {
  const box = sandbox();
  book(box.stateDir, ORIGIN, { type: 'guarded', call: 'c', tool: 'Write', contextTokens: 100_000 });
  const { stdout } = await box.shunt(['stats', '--since', '1h']);
  expect(stdout).toMatch(/Net loss, estimated +-\$0\.05/);
  expect(stdout).toMatch(/By day[^$]+\$0\.05 +░+\s+By project[^$]+\/work\/\?\[2Jshop/);
  const later = await box.shunt(['stats', '--since', '2999-01-01', '--json']);
  expect(JSON.parse(later.stdout)).toMatchObject({ netUsd: 0, byDay: [] });
});

test.each([
  ['today', new Date(2026, 2, 10)],
  ['Yesterday', new Date(2026, 2, 9)],
  ['12h', new Date(2026, 2, 10, 3)],
  ['30 minutes', new Date(2026, 2, 10, 14, 30)],
  ['2026-02-01', new Date(2026, 1, 1)],
  ['2026-02-01T10:00:00Z', new Date('2026-02-01T10:00:00Z')],
])('--since %s is understood', (given, time) => {
  expect(sinceMsOf(given, new Date(2026, 2, 10, 15))).toBe(time.getTime());
});

test.each(['', '7', 'soon', '2026-02-30', '01/02/2026'])('--since "%s" is refused', (given) => {
  expect(() => sinceMsOf(given)).toThrow('--since takes');
});
