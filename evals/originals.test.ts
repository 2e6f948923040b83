import { existsSync, readdirSync, rmSync, statSync, utimesSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { hosts, moduleHost, withClaude } from './harness/claude.mjs';
import { noise } from './harness/samples.mjs';
import { commitAll, sandbox } from './harness/sandbox.mjs';

/** Long enough for the daily tidying to be due. */
const AGE_SECONDS = 27 * 60 * 60;

test('a kept original is intact a day and 200 views later', { timeout: 180_000 }, async () => {
  const box = sandbox({ 'check.sh': 'seq -f "ok step %g" "$1"\n' });
  await withClaude(moduleHost, box, {}, async (claude) => {
    const [kept] = (await claude.bash('sh check.sh 1500')).text.match(/\/\S+\/tool-results\/\S+/);
    const then = Date.now() / 1000 - AGE_SECONDS;
    const state = readdirSync(box.stateDir, { recursive: true }).map((name) => join(box.stateDir, name));
    for (const path of [kept, ...state]) utimesSync(path, then, then);

    const later = await claude.calls(
      Array.from({ length: 200 }, (_, index) => ['Bash', { command: `sh check.sh ${1501 + index}` }]),
    );
    expect(later.filter(({ text }) => text.includes('[shunt] Log'))).toHaveLength(200);
    expect((await claude.bash(`cat ${kept}`)).text).toBe(noise(1500).trim());
  });
});

describe.each(hosts)('kept text on Claude Code $version', (host) => {
  const files = { 'check.sh': 'seq -f "ok step %g" "$1"\n' };
  // Neither Read nor grep is allowed, so a path that needs permission fails.
  const allow = ['Bash(sh check.sh *)', 'EnterWorktree', 'ExitWorktree'];
  const keep = async (claude, count) =>
    (await claude.bash(`sh check.sh ${count}`)).text.match(/\/\S+\/tool-results\/\S+/)[0];
  let line = 700;
  async function expectReadable(claude, path) {
    line++;
    expect((await claude.call('Read', { file_path: path, offset: line, limit: 1 })).text).toContain(`ok step ${line}`);
    expect((await claude.bash(`grep -x 'ok step 800' ${path}`)).text).toBe('ok step 800');
  }

  test('is one unasked Read or grep away after entering and leaving a worktree, and a purge spares it', async () => {
    const box = sandbox(files);
    await commitAll(box);
    await withClaude(host, box, { allow }, async (claude) => {
      const before = await keep(claude, 1500);
      await claude.call('EnterWorktree', { name: 'w' });
      expect((await box.shunt(['purge'])).stdout).toContain('Kept the files of 1 conversation');
      await expectReadable(claude, before);
      const inside = await keep(claude, 1600);
      await claude.call('ExitWorktree', { action: 'keep' });
      for (const path of [before, inside]) await expectReadable(claude, path);
      await claude.call('EnterWorktree', { name: 'x' });
      for (const path of [before, inside]) await expectReadable(claude, path);
    });
    expect(box.ledger('fault')).toEqual([]);
  });

  test("outlives the transcript of a fork's parent, and is as new as its own transcript", async () => {
    const box = sandbox(files);
    let path = '';
    const parent = await withClaude(host, box, { allow }, async (claude) => {
      path = await keep(claude, 1500);
    });
    const fork = await withClaude(host, box, { args: ['--resume', parent.id, '--fork-session'] }, (claude) =>
      claude.prompt('Hello.'),
    );
    rmSync(`${dirname(dirname(dirname(path)))}.jsonl`);
    await box.shunt(['purge']);
    expect(existsSync(path)).toBe(false);

    const copy = path.replace(parent.id, fork.id);
    for (const each of [copy, join(box.stateDir, 'tidied')]) utimesSync(each, 1, 1);
    await withClaude(host, box, { allow, args: ['--resume', fork.id] }, (claude) => expectReadable(claude, path));
    expect(Date.now() - statSync(copy).mtimeMs).toBeLessThan(AGE_SECONDS * 1000);
  });
});
