import { chmodSync, existsSync, lstatSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bigSource } from './harness/samples.mjs';
import { pluginRoot, sandbox } from './harness/sandbox.mjs';
import { httpError, promptOf, sdk, withWorker } from './harness/worker.mjs';

const SOURCE = 'export const rate = 3;\nexport function refund(id: string) {}\n';
const TOKEN = `ghp_${'a1B2c3'.repeat(6)}`;
const read = (...paths) => ['read', '--question', 'Where?', '--paths', ...paths];
const write = (...more) => ['write', '--spec', 'A stub', '--reference', 'shop.ts', ...more];

/** Runs the CLI once against a worker that gives `reply`. */
const run = (box, args, reply = '- In `refund(id`', env = {}) =>
  withWorker(
    sdk,
    box,
    ({ answer }) => answer(reply),
    async ({ shunt, exchanges }) => ({
      ...(await shunt(args, env)),
      prompts: exchanges.map(({ request }) => promptOf(request)),
    }),
  );

describe('shunt read', () => {
  test('gives the same citation for a file with a BOM and CRLF, and for one named twice', async () => {
    const box = sandbox({ 'shop.ts': `\uFEFF${SOURCE.replaceAll('\n', '\r\n')}` });
    const { stdout, prompts } = await run(box, [...read('shop.ts', './shop.ts'), '--json']);
    expect(JSON.parse(stdout)).toMatchObject({
      answer: '- In `refund(id` (shop.ts:2)',
      citations: [{ quote: 'refund(id', path: 'shop.ts', line: 2 }],
      unverifiedCount: 0,
      transport: 'anthropic',
      isCached: false,
    });
    expect(prompts[0]).toContain(`>\n${SOURCE}</file>\nQuestion`);
  });

  test('asks again for other content, another question or another model, and keeps its cache private', async () => {
    const box = sandbox({ 'shop.ts': SOURCE });
    const requestsFor = async (args, env) => (await run(box, args, undefined, env)).prompts.length;
    expect(await requestsFor(read('shop.ts'))).toBe(1);
    expect(await requestsFor(read('shop.ts'))).toBe(0);
    expect(await requestsFor(read('shop.ts'), { SHUNT_MODEL: 'sonnet' })).toBe(1);
    expect(await requestsFor(['read', '--question', 'Why?', '--paths', 'shop.ts'])).toBe(1);
    box.write('shop.ts', SOURCE.replace('3', '4'));
    expect(await requestsFor(read('shop.ts'))).toBe(1);
    const cache = join(box.stateDir, 'cache');
    expect(readdirSync(cache).map((name) => statSync(join(cache, name)).mode & 0o777)).toEqual(Array(4).fill(0o600));
    expect(JSON.stringify(box.ledger())).not.toMatch(/Where|refund/);
  });

  test('asks the pieces of a large corpus at once, and after a failure asks only the piece that failed', async () => {
    const box = sandbox({ 'big.ts': bigSource() });
    box.configure({ max_payload_bytes: 25_000 });
    const waiting = [];
    const script = (exchange, count) => {
      if (count > 3) return exchange.answer("- `'note-99-3'`");
      if (waiting.push(exchange) < 3) return undefined;
      const isLast = ({ request }) => promptOf(request).includes('3 of 3');
      return waiting.map((each) =>
        isLast(each) ? httpError(400, 'invalid_request_error')(each) : each.answer('- None'),
      );
    };
    await withWorker(sdk, box, script, async ({ shunt, exchanges }) => {
      expect(await shunt(read('big.ts'))).toMatchObject({ status: 1, stdout: '' });
      expect((await shunt(read('big.ts'))).stdout).toContain(
        "From big.ts (piece 3 of 3):\n- `'note-99-3'` (big.ts:1985)",
      );
      expect(exchanges.map(({ request }) => promptOf(request).length <= 25_000)).toEqual([true, true, true, true]);
    });
  });

  test.each([
    [read('big.ts'), 1, /1 file of [\d,]+ bytes \(big.ts [\d,]+\) would not fit in 6 requests of 5,000 bytes/],
    [
      read('shop.ts', '.env.local', 'notes.txt', 'link.txt'),
      1,
      /\.env\.local \(named.*notes.txt \(.*line 2\).*link.txt \(a link to/,
    ],
    [['read', '--question', `Is ${TOKEN} used?`, '--paths', 'shop.ts'], 1, /refused the question/],
    [write('--context', 'notes.txt'), 1, /refused notes.txt/],
    [read('none.ts'), 1, /none.ts does not exist/],
    [read('.'), 1, /is a folder/],
    [read('empty.ts'), 1, /no text in empty.ts/],
    [write('--target', 'big.ts'), 1, /exists. Add --force/],
    [write('--target', 'big.ts/a.ts'), 1, /is not a folder/],
    [['write', '--spec', 'A stub'], 2, /Name a --reference/],
    [['read', '--paths', 'shop.ts'], 2, /Give a question/],
    [['read', '--question', 'two', 'words', '--paths', 'shop.ts'], 2, /"words" belongs to no option/],
  ])('%j is refused before any request', async (args, status, told) => {
    const box = sandbox({
      'shop.ts': SOURCE,
      'big.ts': bigSource(),
      'empty.ts': '',
      '.env.local': 'A=1',
      'notes.txt': `a\n${TOKEN}`,
    });
    symlinkSync(box.write(join(box.home, '.ssh/config'), 'Host a'), box.path('link.txt'));
    const outcome = await run(box, args, 'ok', { SHUNT_MAX_PAYLOAD_BYTES: '5000' });
    expect(outcome).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(told), prompts: [] });
    expect(outcome.stderr).not.toContain(TOKEN);
  });

  test("follows the settings for the guard, citations and the worker's instructions", async () => {
    const box = sandbox({ '.env': SOURCE });
    box.configure({ secret_guard: 'off', citations: 'off', reader_instructions: 'Answer in Welsh.' });
    const { stdout, prompts } = await run(box, read('.env'));
    expect(stdout).toMatch(/None of it is checked.\n- In `refund\(id`\n$/);
    expect(prompts[0]).toMatch(/^Answer in Welsh.\n<file/);
  });

  test('still answers where nothing can be stored', async () => {
    const box = sandbox({ 'shop.ts': SOURCE });
    const { stdout, status } = await run(box, read('shop.ts'), undefined, {
      SHUNT_STATE_DIR: box.path('shop.ts/state'),
    });
    expect([status, stdout]).toEqual([0, expect.stringContaining('(shop.ts:2)')]);
  });

  test('counts as a delegation in its conversation even where there is no worker', async () => {
    const box = sandbox({ 'shop.ts': SOURCE });
    const { stderr } = await box.shunt(read('shop.ts'), {
      env: { CLAUDE_CODE_SESSION_ID: 's1', SHUNT_CLAUDE_BIN: '/none' },
    });
    expect(stderr).toContain('/none was not found');
    const fact = JSON.parse(box.read(join(box.stateDir, 'conversations/s1/main.facts.jsonl')));
    expect(fact).toMatchObject({ type: 'delegated', path: box.path('shop.ts') });
  });

  test('shows progress on a terminal', async () => {
    const box = sandbox({ 'shop.ts': SOURCE });
    const onTerminal = [
      '-c',
      'import pty, sys; pty.spawn(sys.argv[1:])',
      'node',
      join(pluginRoot, 'scripts/shunt.mjs'),
    ];
    const { stdout } = await withWorker(
      sdk,
      box,
      ({ answer }) => answer('- None'),
      ({ env }) => box.exec('python3', [...onTerminal, ...read('shop.ts')], { env }),
    );
    expect(stdout).toMatch(/Asking the worker….*\[shunt\] The worker's words/s);
  });
});

describe('shunt write', () => {
  const CODE = 'export const stub = 1;\n';

  test('writes the answer without its fence into a new folder, and prints one line', async () => {
    const box = sandbox({ 'shop.ts': SOURCE, 'about.ts': 'const about = 1;' });
    const { stdout, prompts } = await run(
      box,
      write('--context', 'about.ts', '--target', 'new/a.ts'),
      `\`\`\`ts\n${CODE}\`\`\``,
    );
    expect([box.read('new/a.ts'), readdirSync(box.path('new'))]).toEqual([CODE, ['a.ts']]);
    expect(statSync(box.path('new/a.ts')).mode).toBe(statSync(box.path('shop.ts')).mode);
    expect(stdout).toMatch(/^\[shunt\] The worker wrote new\/a.ts: 1 line[^\n]*\n$/);
    expect(prompts[0]).toMatch(/"shop.ts" role="reference".*"about.ts" role="context".*Spec: A stub$/s);
  });

  test('prints the text itself without a target', async () => {
    expect((await run(sandbox({ 'shop.ts': SOURCE }), write(), CODE)).stdout).toBe(CODE);
  });

  test("replaces a target under --force through its link, with its mode and the reference's line ends", async () => {
    const box = sandbox({ 'shop.ts': SOURCE.replaceAll('\n', '\r\n'), 'real.ts': 'old' });
    chmodSync(box.path('real.ts'), 0o750);
    symlinkSync('real.ts', box.path('link.ts'));
    const { stdout } = await run(box, write('--target', 'link.ts', '--force', '--json'), CODE);
    expect(JSON.parse(stdout)).toMatchObject({ target: 'link.ts', lineCount: 1 });
    expect([box.read('real.ts'), statSync(box.path('real.ts')).mode & 0o777]).toEqual([
      CODE.replace('\n', '\r\n'),
      0o750,
    ]);
    expect(lstatSync(box.path('link.ts')).isSymbolicLink()).toBe(true);
  });

  test.each([
    ['```ts\n```', /it is empty/],
    ['export function a() {\n  if (', /stops in the middle of its typescript/],
    ['Here it is:\n```ts\nconst a = 1;\n```', /text outside its fence/],
  ])('writes nothing of %j, and books the call', async (reply, told) => {
    const box = sandbox({ 'shop.ts': SOURCE });
    expect(await run(box, write('--target', 'new/a.ts'), reply)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(told),
    });
    expect(existsSync(box.path('new'))).toBe(false);
    expect(box.ledger('worker')).toMatchObject([{ isFailed: true, outputTokens: 20 }]);
  });

  test('leaves a target alone that appeared while the worker wrote', async () => {
    const box = sandbox({ 'shop.ts': SOURCE });
    const script = ({ answer }) => box.write('a.ts', 'mine') && answer(CODE);
    const { status } = await withWorker(sdk, box, script, ({ shunt }) => shunt(write('--target', 'a.ts')));
    expect([status, box.read('a.ts')]).toEqual([1, 'mine']);
  });
});
