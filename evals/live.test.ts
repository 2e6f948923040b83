import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { pluginRoot, sandbox } from './harness/sandbox.mjs';
import { PROJECTS } from './live/projects.mjs';
import { compareScripted } from './live/scripted.mjs';
import { MISTAKES, SOLUTIONS } from './live/solutions.mjs';
import { summarise } from './live/summary.mjs';

type Comparison = Awaited<ReturnType<typeof compareScripted>>;

const TASKS = Object.keys(PROJECTS);
const SHELL_TASKS = ['failing-test', 'buried-error', 'lockfile-diff'];
/** `claude plugin eval` denies Read of the folder where originals are kept, so output passes whole there. */
const OUTPUT_TASKS = ['rename', ...SHELL_TASKS];
const SUITE_TIMEOUT_MS = 400_000;

/** The host refuses to grant a shell that it cannot confine, which on Linux takes these two programs. */
const canConfineShell =
  process.platform === 'darwin' ||
  ['bwrap --unshare-all --ro-bind / / --proc /proc true', 'socat -V'].every(
    (command) => spawnSync('sh', ['-c', command], { env: { PATH: '/usr/bin:/bin' } }).status === 0,
  );

const armsOf = (comparison, task) => comparison.cases.find(({ name }) => name === task).arms;
const failedChecks = (run) => run.graders.filter(({ scored, passed }) => scored && !passed).map(({ name }) => name);
const scaffold = (box, task) => box.exec(process.execPath, [join(pluginRoot, 'evals/live/scaffold.mjs'), task]);

for (const tag of ['files', 'shell']) {
  const tasks = TASKS.filter((task) => SHELL_TASKS.includes(task) === (tag === 'shell'));

  describe.skipIf(tag === 'shell' && !canConfineShell)(`the ${tag} tasks under claude plugin eval`, () => {
    let solved: Comparison;
    let untouched: Comparison;
    beforeAll(async () => {
      solved = await compareScripted(SOLUTIONS, ['--tag', tag]);
      untouched = await compareScripted({}, ['--tag', tag]);
    }, SUITE_TIMEOUT_MS);

    test('all run, are graded by checks alone, and have their cost and turns printed for each arm', () => {
      expect(solved.faults).toEqual([]);
      expect(solved.status, solved.stderr).toBe(0);
      expect(solved.cases.map(({ name }) => name).sort()).toEqual(tasks.toSorted());
      expect(new Set(solved.cases.flatMap(({ graders }) => graders.map(({ type }) => type)))).toEqual(
        new Set(['regex']),
      );
      for (const arm of ['with', 'without']) {
        expect(solved.stdout).toMatch(new RegExp(`^all +${arm} +(\\d+)/\\1 +\\$0\\.\\d*[1-9]\\d* +[1-9]`, 'm'));
      }
    });

    test.each(tasks)('%s passes in both arms when solved, and fails in both when nothing is done', (task) => {
      for (const arm of ['with', 'without']) {
        const [run] = armsOf(solved, task)[arm];
        expect(failedChecks(run)).toEqual([]);
        expect(run).toMatchObject({ passed: true, error: null });
        expect(armsOf(untouched, task)[arm]).toMatchObject([{ passed: false, error: null }]);
      }
    });

    test.each(tasks.filter((task) => task !== 'control'))('%s shows a view only where there is a way back', (task) => {
      const hasView = !OUTPUT_TASKS.includes(task);
      const runs = solved.shown.filter((run) => run.task === task);
      expect(runs.map(({ texts }) => /^\[shunt\] /m.test(texts[0])).sort()).toEqual([false, hasView]);
      expect(solved.stdout).toMatch(new RegExp(`^${task} +with .* ${Number(hasView)}/1 +0/1$`, 'm'));
    });

    if (tasks.includes('control')) {
      test('the control shows the model the same results in both arms', () => {
        const [one, other] = solved.shown.filter(({ task }) => task === 'control');
        expect(one.texts[0]).toContain('USER_AGENT');
        expect(one.texts).toEqual(other.texts);
        expect(solved.stdout).toMatch(/^control +with .* 0\/1 +0\/1$/m);
      });
    }
  });
}

test.each([
  ['question-every-body', 'names no other'],
  ['rewrite', 'events'],
])('a nearly right answer to %s fails the check "%s"', async (task, check) => {
  const comparison = await compareScripted(MISTAKES, ['--case', task, '--ablation', 'none']);
  expect(failedChecks(armsOf(comparison, task).with[0])).toEqual([check]);
});

describe('the scaffold', () => {
  test('has a project for each case', () => {
    expect(readdirSync(join(pluginRoot, 'evals/live/cases')).sort()).toEqual(TASKS.toSorted());
  });

  test('makes the same commits each time', async () => {
    const heads = await Promise.all(
      [sandbox(), sandbox()].map(async (box) => {
        await scaffold(box, 'lockfile-diff');
        return (await box.exec('git', ['rev-parse', 'HEAD'])).stdout;
      }),
    );
    expect(heads[0]).toMatch(/^[0-9a-f]{40}$/m);
    expect(heads[1]).toBe(heads[0]);
  });

  test('makes a test run that exits 0 with one failure, which the scripted fix mends', async () => {
    const box = sandbox();
    await scaffold(box, 'failing-test');
    expect(await box.exec('sh', ['ci.sh'])).toMatchObject({ status: 0, stdout: expect.stringContaining('fail 1\n') });
    box.write('src/pricing.js', box.read('src/pricing.js').replace('index <= spare', 'index < spare'));
    expect((await box.exec('sh', ['ci.sh'])).stdout).toContain('fail 0\n');
  });

  test('leaves a folder that holds files alone', async () => {
    const box = sandbox({ 'README.md': 'Mine' });
    expect(await scaffold(box, 'control')).toMatchObject({ status: 1, stderr: expect.stringContaining('empty') });
    expect(box.read('README.md')).toBe('Mine');
  });
});

describe('the summary', () => {
  const run = (passed, costUsd, turns, error = null) => ({ passed, costUsd, turns, error, graders: [] });

  test('gives means for each arm, counts errors, and leaves out a task that ran in one arm only', () => {
    const whole = {
      with: [run(true, 0.1, 3), run(false, 0.2, 6, 'timed out')],
      without: [run(true, 0.4, 2), run(true, 0.2, 2)],
    };
    const cases = [
      { name: 'whole', arms: whole },
      { name: 'halted', arms: { with: [run(true, 9, 9)], without: [] } },
    ];
    const text = summarise({ cases, partial: true });
    expect(text).toMatch(/^all +with +1\/2 +\$0\.150 +4\.5 +0\/2 +1\/2$/m);
    expect(text).toMatch(/^all +without +2\/2 +\$0\.300 +2\.0 +- +0\/2$/m);
    expect(text).not.toContain('halted');
    expect(text).toContain('stopped early');
  });
});

test('without claude on PATH, the comparison says so and prints no earlier result', async () => {
  const box = sandbox({
    'aggregate-result.json': JSON.stringify({ startedAt: '2020-01-01T00:00:00.000Z', cases: [] }),
  });
  const command = [join(pluginRoot, 'evals/live/compare.mjs'), '--output-dir', box.project];
  const ended = await box.exec(process.execPath, command, { env: { PATH: box.bin } });
  expect(ended).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('Install Claude Code') });
});
