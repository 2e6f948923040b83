import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test, vi } from 'vitest';
import { pluginRoot, sandbox } from '../../evals/harness/sandbox.mjs';

const CLI = join(pluginRoot, 'scripts/shunt.mjs');
const PATIENT = { timeout: 20_000 };
const logOf = (stdout: string): string => /\/\S+\.log/.exec(stdout)?.[0] ?? '';
const bodyOf = (stdout: string): string => stdout.slice(stdout.indexOf('\n') + 1);
const sequence = (count: number): string => Array.from({ length: count }, (_, index) => `${index + 1}\n`).join('');

/** A zombie has ended, though nothing may be there to reap it. */
const isRunning = (pid: string): boolean =>
  /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid.trim()], { encoding: 'utf8' }).stdout);

test('noisy output gives a view, the exit status, and a private log of all of it', async () => {
  const { stdout, status } = await sandbox().shunt(['run', '--', 'sh', '-c', 'seq 5000; exit 7']);
  expect(status).toBe(7);
  expect(stdout).toMatch(/^\[shunt\] .*5,000 lines.*Exit status 7\./);
  expect(stdout).toContain('2-4999 … 4,998 lines like line 1');
  const log = logOf(stdout);
  expect(readFileSync(log, 'utf8')).toBe(sequence(5000));
  expect([statSync(log).mode & 0o777, statSync(dirname(log)).mode & 0o777]).toEqual([0o600, 0o700]);
  expect(readdirSync(dirname(log))).toHaveLength(1);
});

test('arguments reach the program as they are', async () => {
  const box = sandbox();
  const { stdout } = await box.shunt(['run', '--', 'printf', '%s|', '$(touch made)', 'a b', '*', '--help']);
  expect(stdout).toMatch(/^\[shunt\] Exit status 0\./);
  expect(bodyOf(stdout)).toBe('$(touch made)|a b|*|--help|');
  expect(existsSync(box.path('made'))).toBe(false);
});

test('a lone argument is a script, unless it names a file', async () => {
  const box = sandbox();
  box.write('my tool', '#!/bin/sh\necho tool\n', { mode: 0o755 });
  expect(bodyOf((await box.shunt(['run', '--', 'echo a | tr a b'])).stdout)).toBe('b\n');
  expect(bodyOf((await box.shunt(['run', '--', './my tool'])).stdout)).toBe('tool\n');
});

test('stdin passes in, and stdout and stderr keep their order', async () => {
  const script = 'cat; echo two >&2; echo three; echo four > /dev/stderr; echo five';
  const { stdout } = await sandbox().shunt(['run', '--', script], { input: 'one\n' });
  expect(bodyOf(stdout)).toBe('one\ntwo\nthree\nfour\nfive\n');
});

test('output that is no log is printed whole while it fits, and else by its ends', async () => {
  const rows = (count: number): string => sequence(count).replaceAll('\n', ',paid\n');
  const box = sandbox({ 'few.csv': rows(1500), 'many.csv': rows(50_000) });
  expect(bodyOf((await box.shunt(['run', '--', 'cat', 'few.csv'])).stdout)).toBe(rows(1500));
  const { stdout } = await box.shunt(['run', '--', 'cat', 'many.csv']);
  expect(stdout).toMatch(/\n1\t1,paid\n.*other lines, [\d,]+ lines only skimmed\n.*50000\t50000,paid\n$/s);
  expect(stdout.length).toBeLessThan(24_000);
});

test('an error deep in a huge line is shown at its true line number', async () => {
  const filler = 'é '.repeat(500_000);
  const box = sandbox({ out: `first\r\n\r\n${filler}fatal: disk full ${filler}\r\nlast` });
  const { stdout } = await box.shunt(['run', '--', 'cat', 'out']);
  expect(stdout).toMatch(/\n1\tfirst\n3\t….*fatal: disk full.*…\n4\tlast\n$/);
  expect(stdout).not.toContain('\ufffd');
});

test('a program that cannot start gives the status that a shell would, and leaves no log', async () => {
  const box = sandbox({ 'notes.txt': 'text' });
  expect(await box.shunt(['run', '--', 'no-such-program'])).toMatchObject({
    status: 127,
    stderr: expect.stringContaining('not found'),
  });
  expect((await box.shunt(['run', '--', './notes.txt'])).status).toBe(126);
  expect((await box.shunt(['run', '--'])).status).toBe(2);
  expect(readdirSync(join(box.stateDir, 'runs'))).toEqual([]);
});

test('a grandchild that holds the pipe and ignores SIGTERM is ended', async () => {
  const box = sandbox();
  const { status } = await box.shunt(['run', '--', 'trap "" TERM; sleep 600 & echo $! > pid']);
  expect(status).toBe(0);
  await vi.waitFor(() => expect(isRunning(box.read('pid'))).toBe(false), PATIENT);
});

test('a daemon that left the group does not hang the run', async () => {
  const box = sandbox();
  const script = 'import os, time\nif pid := os.fork(): print(pid)\nelse: os.setsid(); time.sleep(600)';
  const { stdout, status } = await box.exec(process.execPath, [CLI, 'run', '--', 'python3', '-c', script], {
    env: { PATH: process.env.PATH },
  });
  const pid = Number(bodyOf(stdout));
  expect([status, pid > 1]).toEqual([0, true]);
  if (isRunning(String(pid))) process.kill(pid);
});

test.each([
  ['SIGINT', 130],
  ['SIGTERM', 143],
  ['SIGKILL', null],
] as const)('%s ends the command and what it started', async (signal, status) => {
  const box = sandbox({ pid: '' });
  const script = 'echo started; sleep 600 & sleep 0.2; echo $! > pid; wait';
  const shunt = spawn(process.execPath, [CLI, 'run', '--', script], { cwd: box.project, env: box.env });
  const stdout = text(shunt.stdout);
  await vi.waitFor(() => expect(isRunning(box.read('pid'))).toBe(true), PATIENT);
  shunt.kill(signal);
  expect((await once(shunt, 'exit'))[0]).toBe(status);
  if (status) expect(await stdout).toMatch(new RegExp(`Exit status ${status}.*\nstarted\n`));
  await vi.waitFor(() => expect(isRunning(box.read('pid'))).toBe(false), PATIENT);
});

test('with nowhere to keep a log, or with shunt off, output passes straight through', async () => {
  const box = sandbox({ file: '' });
  for (const env of [{ SHUNT_STATE_DIR: box.path('file/state') }, { SHUNT_DISABLED: '1' }]) {
    expect(await box.shunt(['run', '--', 'seq 5000; exit 3'], { env })).toMatchObject({
      stdout: sequence(5000),
      status: 3,
    });
  }
});

test('when the log cannot grow, all the output still arrives', async () => {
  const box = sandbox();
  const limited = ['-c', 'ulimit -f 200; exec "$@"', 'sh', process.execPath, CLI, 'run', '--', 'seq', '100000'];
  const { stdout, stderr, status } = await box.exec('sh', limited);
  expect([status, stdout === sequence(100_000)]).toEqual([0, true]);
  expect(stderr).toContain('The log cannot be written');
  expect(readdirSync(join(box.stateDir, 'runs'))).toEqual([]);
});

test('a command that the user called noisy is a log whatever it prints', async () => {
  const box = sandbox({ rows: sequence(1500).replaceAll('\n', ',paid\n') });
  box.configure({ noisy_patterns: ['^cat rows'] });
  expect((await box.shunt(['run', '--', 'cat', 'rows'])).stdout).toContain('1,498 lines like line 1');
});

test("a search's hits are an answer, and print whole", async () => {
  const { stdout } = await sandbox({ 'steps.txt': sequence(3000) }).shunt(['run', '--', 'grep', '.', 'steps.txt']);
  expect(bodyOf(stdout)).toBe(sequence(3000));
});
