import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { hosts, withClaude } from './harness/claude.mjs';
import { bigSource } from './harness/samples.mjs';
import { pluginRoot, sandbox } from './harness/sandbox.mjs';
import { httpError, isRunning, promptOf, sdk, sleepingWorker, withWorker } from './harness/worker.mjs';

const PROSE = Array.from(
  { length: 900 },
  (_, i) => `Clause ${i + 1} sets out what the parties agreed on that day.\n`,
).join('');
const section = (start, end, label) => ({ start, end, label, quote: `Clause ${start} sets` });
const DIGEST = JSON.stringify({
  summary: 'A contract.',
  sections: [section(1, 400, 'Terms'), section(401, 900, 'Duties')],
  open: [905],
});
const digesting = ({ answer }) => answer(DIGEST);

function boxWith(settings, files = {}) {
  const box = sandbox({ 'terms.txt': PROSE, 'big.ts': bigSource(), ...files });
  box.configure({ summaries: 'unparsed', ...settings });
  return box;
}

/** The command hook's event for a whole Read, in a new conversation. */
function readEvent(box, name, more) {
  const [filePath, content] = [box.path(name), box.read(name)];
  const numLines = content.split('\n').length;
  return JSON.stringify({
    hook_event_name: 'PostToolUse',
    session_id: randomUUID(),
    cwd: box.project,
    tool_name: 'Read',
    tool_use_id: 'toolu_1',
    tool_input: { file_path: filePath },
    tool_response: { type: 'text', file: { filePath, content, numLines, startLine: 1, totalLines: numLines } },
    ...more,
  });
}

const LAUNCH = [join(pluginRoot, 'hooks/launch.sh'), 'after'];
const hook = async (box, name, env, more) =>
  (await box.exec('sh', LAUNCH, { input: readEvent(box, name, more), env })).stdout;

describe.each(hosts)('worker digests on Claude Code $version', (host) => {
  test('stand in for text that no parser fits, and under `all` add to a map', async () => {
    const box = boxWith({}, { 'other.ts': bigSource(), 'short.txt': PROSE.slice(0, 28_000) });
    const { workerRequests } = await withClaude(host, box, { worker: digesting }, async (claude) => {
      const { text } = await claude.read('terms.txt');
      expect(text).toContain('[shunt] Digest of terms.txt');
      expect(text).toContain('in its own words and unchecked: "A contract."');
      expect(text).toMatch(/401-900 Clause 401 sets out .* \(worker: "Duties"\)/);
      expect((await claude.read('terms.txt')).text).toContain('Clause 555 ');
      expect((await claude.read('other.ts')).text).not.toContain('A contract.');

      expect((await claude.bash('cat short.txt')).text).toContain('[shunt] Digest of short.txt');

      box.configure({ summaries: 'all' });
      await claude.bash('seq -f "ok step %g hunter2" 900');
      expect((await claude.read('big.ts')).text).toMatch(
        /Map of big.ts.*"A contract.".*905\t {2}sum = mix\(sum, 'note-45-3'\);/s,
      );
    });
    expect(workerRequests).toHaveLength(3);
    expect(JSON.stringify([workerRequests, box.ledger()])).not.toContain('hunter2');
    expect(box.ledger('worker')).toMatchObject(
      Array(3).fill({ task: 'digest', transport: 'claude', front: host.front }),
    );
    expect(box.ledger('fault')).toEqual([]);
  });
});

describe('a digest', () => {
  test('is cached across conversations', async () => {
    const box = boxWith();
    await withWorker(sdk, box, digesting, async ({ env, exchanges }) => {
      const first = await hook(box, 'terms.txt', env);
      expect([await hook(box, 'terms.txt', env), exchanges.length]).toEqual([first, 1]);
      expect(first).toContain('A contract.');
      expect(promptOf(exchanges[0].request)).toContain('401\tClause 401');
    });
  });

  test('is not asked for a secret, a password, or where it could not pay', async () => {
    const box = boxWith({}, { 'prod.env': PROSE, 'run.txt': `${PROSE}login --password=hunter2hunter2\n` });
    await withWorker(sdk, box, digesting, async ({ env, exchanges }) => {
      expect([await hook(box, 'prod.env', env), await hook(box, 'run.txt', env)]).toEqual(['', '']);
      expect(await hook(box, 'terms.txt', { ...env, SHUNT_MODEL: 'opus' }, { model: 'claude-haiku-5-5' })).toBe('');
      expect(exchanges).toEqual([]);
    });
  });

  test('that fails leaves the original or the map, and three failures pause the worker until it answers a probe', async () => {
    const box = boxWith({ summaries: 'all' });
    const failures = [
      httpError(401, 'authentication_error'),
      ({ answer }) => answer('No JSON.'),
      ({ answer }) => answer('{}'),
    ];
    const script = (exchange, count) => (failures[count - 1] ?? digesting)(exchange);
    await withWorker(sdk, box, script, async ({ env, exchanges, shunt }) => {
      expect([await hook(box, 'terms.txt', env), await hook(box, 'terms.txt', env)]).toEqual(['', '']);
      expect(await hook(box, 'big.ts', env)).toContain('[shunt] Map of big.ts');
      expect([await hook(box, 'terms.txt', env), exchanges.length]).toEqual(['', 3]);
      expect((await shunt(['doctor'])).stdout).toMatch(/paused until.*refused its login/s);
      await shunt(['doctor', '--probe']);
      expect(await hook(box, 'terms.txt', env)).toContain('A contract.');
    });
  });

  test('leaves the original and no process when its time is up', async () => {
    const box = boxWith({ summary_timeout_seconds: 1 });
    const pids = sleepingWorker(box);
    expect(await hook(box, 'terms.txt')).toBe('');
    await expect.poll(() => pids().map(isRunning)).toEqual([false, false]);
    expect(box.ledger('fault')).toMatchObject([
      { message: expect.stringMatching(/1 second.*`summary_timeout_seconds`/) },
    ]);
  });

  test('leaves no process when the hook is ended', async () => {
    const box = boxWith();
    const pids = sleepingWorker(box);
    const child = spawn('sh', LAUNCH, { cwd: box.project, env: box.env });
    child.stdin.end(readEvent(box, 'terms.txt'));
    await expect.poll(pids, { timeout: 30_000 }).toHaveLength(2);
    child.kill('SIGTERM');
    await expect.poll(() => pids().map(isRunning), { timeout: 10_000 }).toEqual([false, false]);
  });

  test("is one call, even where the worker runs shunt's hook on the same file", async () => {
    const box = boxWith();
    const event = box.write('event.json', readEvent(box, 'terms.txt'));
    const result = JSON.stringify({ type: 'result', result: DIGEST });
    const script = `#!/bin/sh\necho called >>${box.path('calls')}\nsh ${LAUNCH.join(' ')} <${event} >>${box.path('calls')}\necho '${result}'\n`;
    box.write(join(box.bin, 'claude'), script, { mode: 0o755 });
    expect(await hook(box, 'terms.txt')).toContain('A contract.');
    expect(box.read('calls')).toBe('called\n');
  });
});
