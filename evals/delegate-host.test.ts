import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ALL_TOOLS, hosts, moduleHost, withClaude } from './harness/claude.mjs';
import { bigSource } from './harness/samples.mjs';
import { sandbox } from './harness/sandbox.mjs';
import { faults, promptOf, standingBytes } from './harness/worker.mjs';

const TOOL = 'mcp__shunt__read';
const worker = ({ answer }) => answer("- It mixes `'note-45-3'`, and `refundAll()` at line 9,999");
const ANSWER =
  "- It mixes `'note-45-3'` (big.ts:905), and `refundAll()` (unverified: not found) at line 9,999 (unverified)";
const askAbout = (claude, ...paths) => claude.call(TOOL, { question: 'What is mixed?', paths });
const permissions = (rules) => ({ '.claude/settings.json': JSON.stringify({ permissions: rules }) });

function boxWithPrivateFile() {
  const box = sandbox({
    'big.ts': bigSource(),
    'private/a.ts': 'const hidden = 1;',
    ...permissions({ deny: ['Read(./private/**)'] }),
  });
  symlinkSync(box.path('private/a.ts'), box.path('link.ts'));
  return box;
}

describe("the module's tool", () => {
  test("is named in a map, and answers in one call through the host's client with no prompt", async () => {
    const box = sandbox({ 'big.ts': bigSource() });
    const { workerRequests, requests } = await withClaude(moduleHost, box, { worker, allow: [] }, async (claude) => {
      expect((await claude.read('big.ts')).text).toContain(TOOL);
      const result = await askAbout(claude, 'big.ts');
      expect(result.text.split('\n')).toEqual([expect.stringMatching(/^\[shunt\] The worker's words/), ANSWER]);
      expect(result.isError).toBe(false);
      expect((await askAbout(claude, 'big.ts')).text).toBe(result.text);
    });
    expect(requests[0].tools.find(({ name }) => name === TOOL).defer_loading).toBeFalsy();
    expect(workerRequests).toHaveLength(1);
    expect((promptOf(workerRequests[0]).length - bigSource().length) / 3).toBeLessThan(200);
    expect(box.ledger('worker')).toMatchObject([
      { front: 'module', transport: 'host', workerModel: 'claude-haiku-5-5', workerUsd: expect.any(Number) },
      { isCached: true },
    ]);
    expect(box.ledger('fault')).toEqual([]);
  });

  test.each(['plan', 'dontAsk'])('needs no prompt in %s mode, or in a subagent', async (mode) => {
    const options = { worker, allow: ['Agent'], args: ['--permission-mode', mode] };
    await withClaude(moduleHost, sandbox({ 'big.ts': bigSource() }), options, async (claude) => {
      expect((await askAbout(claude, 'big.ts')).text).toContain(ANSWER);
      expect((await claude.inSubagent('general-purpose', () => askAbout(claude, 'big.ts'))).text).toContain(ANSWER);
    });
  });

  test('sends nothing that is denied, needs a prompt, is secret or is missing, by any spelling', async () => {
    const box = boxWithPrivateFile();
    symlinkSync(box.write(join(box.home, 'outside.ts'), 'const hidden = 2;'), box.path('out.ts'));
    box.write('.env', 'A=1');
    const refusals = {
      'private/a.ts': 'denied',
      'link.ts': 'denied',
      'none/../private/a.ts': 'denied',
      '../home/outside.ts': "needs the user's permission",
      'out.ts': "needs the user's permission",
      '.env': 'the secret guard refused .env',
      'none.ts': 'none.ts does not exist',
    };
    const { workerRequests } = await withClaude(moduleHost, box, { worker, allow: [] }, async (claude) => {
      for (const [path, why] of Object.entries(refusals))
        expect(await askAbout(claude, 'big.ts', path)).toMatchObject({
          isError: true,
          text: expect.stringContaining(why),
        });
      expect((await askAbout(claude)).text).toContain('a list of paths');
    });
    expect(workerRequests).toEqual([]);
  });

  test.each([{ deny: [TOOL] }, { ask: [TOOL] }, { deny: ['mcp__shunt'] }, { deny: ['Read'] }])(
    'obeys the rule %j',
    async (rules) => {
      const box = sandbox({ 'big.ts': bigSource(), ...permissions(rules) });
      const { workerRequests } = await withClaude(moduleHost, box, { worker, allow: [] }, async (claude) => {
        expect((await askAbout(claude, 'big.ts')).isError).toBe(true);
      });
      expect(workerRequests).toEqual([]);
    },
  );

  test('splits a large corpus, works after /clear, takes the transport that is set, and says when shunt is off', async () => {
    const box = sandbox({ 'big.ts': bigSource() });
    await withClaude(moduleHost, box, { worker }, async (claude) => {
      await claude.prompt('/clear');
      box.configure({ max_payload_bytes: 40_000 });
      expect((await askAbout(claude, 'big.ts')).text).toContain(`From big.ts (piece 2 of 2):\n${ANSWER}`);
      box.configure({ transport: 'anthropic' });
      expect((await askAbout(claude, 'big.ts')).text).toContain(ANSWER);
      box.configure({ disabled: true });
      expect((await askAbout(claude, 'big.ts')).text).toContain('shunt is off');
    });
    expect(box.ledger('worker').map(({ transport }) => transport)).toEqual(['host', 'anthropic']);
  });

  test.each(faults)(
    'that meets $fault gives an error with the cause and the fix',
    async ({ script, told, seconds = 15 }) => {
      const box = sandbox({ 'big.ts': bigSource() });
      box.configure({ timeout_seconds: seconds });
      await withClaude(moduleHost, box, { worker: script }, async (claude) => {
        expect(await askAbout(claude, 'big.ts')).toMatchObject({ isError: true, text: expect.stringMatching(told) });
      });
      expect(box.ledger('worker')).toMatchObject([{ transport: 'host', isFailed: true }]);
    },
  );
});

describe.each(hosts)('delegation on Claude Code $version', (host) => {
  test('adds under 900 bytes to each request, with both skills and the agent listed', async () => {
    const { addedBytes, request } = await standingBytes(host);
    for (const listed of ['shunt:bulk-reader: Ask', 'shunt:code-writer', 'shunt:bulk-reader: Answers'])
      expect(JSON.stringify(request)).toContain(listed);
    expect(addedBytes).toBeLessThan(900);
  });

  test("works from the shell on the host's login, and honours deny rules through a link", async () => {
    const box = boxWithPrivateFile();
    const { workerRequests } = await withClaude(host, box, { worker }, async (claude) => {
      expect((await claude.bash('shunt read --question Q --paths big.ts')).text).toContain(ANSWER);
      for (const command of [
        'read --question Q --paths link.ts',
        'write --spec S --reference big.ts --context link.ts',
      ])
        expect((await claude.bash(`shunt ${command}`)).text).toContain('Read(./private/**) denies');
    });
    expect(workerRequests).toHaveLength(1);
    expect(box.ledger('worker')).toMatchObject([{ transport: 'claude', session: expect.any(String) }]);
  });

  test('does not overwrite a file that the model has seen only as a map, or that it may not edit', async () => {
    const box = sandbox({
      'big.ts': bigSource(),
      'a.ts': 'const a = 1;',
      ...permissions({ deny: ['Edit(./locked/**)'] }),
    });
    const { workerRequests } = await withClaude(host, box, { worker }, async (claude) => {
      await claude.read('big.ts');
      const write = (target) => claude.bash(`shunt write --spec S --reference a.ts --force --target ${target}`);
      expect((await write('big.ts')).text).toContain('Not written');
      expect((await write('locked/b.ts')).text).toContain('Edit(./locked/**) denies');
    });
    expect([workerRequests, box.read('big.ts')]).toEqual([[], bigSource()]);
  });

  test.each(['condense', 'redirect'])(
    'lets the bulk-reader agent read whole files on Haiku in %s mode',
    async (mode) => {
      const box = sandbox({ 'big.ts': bigSource() });
      box.configure({ mode });
      await withClaude(host, box, { allow: ALL_TOOLS }, (claude) =>
        claude.inSubagent('shunt:bulk-reader', async () => {
          const { model, tools } = claude.requests.at(-1);
          expect([model, tools.map(({ name }) => name).sort()]).toEqual([
            expect.stringContaining('haiku'),
            ['Glob', 'Grep', 'Read'],
          ]);
          expect((await claude.read('big.ts')).text).toContain('note-99-15');
        }),
      );
    },
  );
});
