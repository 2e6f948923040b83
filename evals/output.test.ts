import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { hosts, moduleHost, withClaude } from './harness/claude.mjs';
import { bigSource, noise } from './harness/samples.mjs';
import { sandbox } from './harness/sandbox.mjs';

const LOAD_ERROR = "Error: Cannot find module './setup.js'";
const keptIn = ({ text }) => text.match(/\/\S+\/tool-results\/\S+/)[0];
/** A sandbox whose `npm test` prints `output`. */
function withTests(output, files = {}) {
  const box = sandbox(files);
  box.write(join(box.bin, 'npm'), `#!/bin/sh\ncat '${box.write('../output', output)}'\n`, { mode: 0o755 });
  return box;
}

describe.each(hosts)('command output on Claude Code $version', (host) => {
  test('keeps its exit status and error flag, and stops a chain as it would have', async () => {
    const box = sandbox();
    await withClaude(host, box, {}, async (claude) => {
      const { text, isError } = await claude.bash("sh -c 'seq 5000; exit 7' && touch after");
      expect(text).toMatch(/^Exit code 7\n/);
      expect(isError).toBe(true);
      expect(text.includes('[shunt] Log')).toBe(host === moduleHost);
    });
    expect(existsSync(box.path('after'))).toBe(false);
  });

  test.each([2000, 4000, 40_000])('of %i passes shows the one error, and the end', async (count) => {
    const box = withTests(`${noise(count, LOAD_ERROR)}0 failed\n`);
    await withClaude(host, box, { allow: ['Bash(npm test)'] }, async (claude) => {
      const result = await claude.bash('npm test');
      expect(result.text).toContain(`${count / 2 + 1}\t${LOAD_ERROR}`);
      expect(result.text).toContain('\t0 failed');
      expect(result.text).not.toContain('ok step 777\n');
      expect(result.text.length).toBeLessThan(2500);
      expect(result.isError).toBe(false);
      // No rule allows these, and nobody is there to answer a prompt.
      const slice = await claude.read(keptIn(result), { offset: 777, limit: 1 });
      expect(slice.text).toBe('777\tok step 777');
      expect((await claude.bash(`grep -nx 'ok step 777' ${keptIn(result)}`)).text).toBe('777:ok step 777');
    });
  });

  test('that the host saved gets up to 12 KB, filled with its distinct errors', async () => {
    const errors = Array.from(
      { length: 400 },
      (_, n) => `error: ${n.toString(26).replace(/\d/g, 'z')}${'x'.repeat(n % 40)} is locked\n`,
    );
    await withClaude(host, withTests(noise(4000) + errors.join('')), {}, async (claude) => {
      const { text } = await claude.bash('npm test');
      expect(text).toMatch(/\[shunt\] Log.*4001\terror: z is locked/s);
      expect(text.length).toBeGreaterThan(9000);
      expect(text.length).toBeLessThan(12_400);
    });
  });

  test('is exact by every way back: the kept file, whole or through cat, and the same command again', async () => {
    const box = withTests(noise(1500));
    await withClaude(host, box, {}, async (claude) => {
      const kept = keptIn(await claude.bash('npm test'));
      expect(readFileSync(kept, 'utf8').trim()).toBe(noise(1500).trim());
      expect((await claude.read(kept)).text).toContain('777\tok step 777\n');
      expect((await claude.bash(`cat ${kept}`)).text).toBe(noise(1500).trim());
      expect((await claude.bash('npm test')).text).toBe(noise(1500).trim());
    });
  });

  test('leaves pipes, redirects, here-documents and the fields of a call as they were', async () => {
    const box = sandbox({ 'big.ts': bigSource() });
    const call = { command: 'echo $((6 * 7))', timeout: 5000, description: 'Multiply', run_in_background: false };
    const { requests } = await withClaude(host, box, {}, async (claude) => {
      expect((await claude.bash('grep -n mix big.ts | wc -l')).text).toBe('1600');
      await claude.bash('head -n 1500 big.ts > part.ts');
      await claude.bash(`cat > noise.txt <<'END'\n${noise(500)}END`);
      expect((await claude.bash('head -n 600 big.ts')).text).toBe(bigSource(30).trim());
      expect((await claude.call('Bash', call)).text).toBe('42');
      expect((await claude.bash('true', { run_in_background: true })).text).toContain('background');
    });
    expect(box.read('part.ts')).toBe(`${bigSource(75)}\n`);
    expect(box.read('noise.txt')).toBe(noise(500));
    expect(requests.at(-1).messages.flatMap(({ content }) => content)).toContainEqual(
      expect.objectContaining({ input: call }),
    );
  });

  test('gains no permission: a command with no rule is prompted for, and a denied one is denied', async () => {
    const box = withTests(noise(1500));
    for (const args of [[], ['--disallowedTools', 'Bash(touch *)']]) {
      await withClaude(host, box, { allow: ['Bash(npm test)'], args }, async (claude) => {
        expect((await claude.bash('npm test && touch marker')).isError).toBe(true);
      });
    }
    expect(existsSync(box.path('marker'))).toBe(false);
  });

  test('of a file through the shell is its map, after which a blind Write is refused', async () => {
    const box = sandbox({ 'src/big.ts': bigSource(40), 'src/huge.ts': bigSource(80) });
    await withClaude(host, box, {}, async (claude) => {
      const { text } = await claude.bash(`cd ${box.path('src')} && cat big.ts; cd /`);
      expect(text).toMatch(/^\[shunt\] Map of .*big.ts/);
      expect(text).toMatch(/^401-419 .*step20/m);
      expect((await claude.bash('cat src/huge.ts')).text).toMatch(/^1581-1599 .*step79/m);
      expect((await claude.call('Write', { file_path: box.path('src/big.ts'), content: '' })).text).toContain(
        'Not written',
      );
    });
  });

  test("keeps the host's notice that the folder was reset", async () => {
    const box = withTests(noise(1500));
    await withClaude(host, box, {}, async (claude) => {
      expect((await claude.bash('cd /; npm test')).text).toMatch(/^\[shunt\] Log.*\nShell cwd was reset to \S+$/s);
    });
  });

  test('of a search keeps every hit, from the Grep tool and from grep', async () => {
    const line = (n) => `export const value${n} = resolveTheSetting(${n});\n`;
    const source = Array.from({ length: 40 }, (_, n) => line(n)).join('');
    const box = sandbox(
      Object.fromEntries(['src/a', 'src/b', 'lib/c'].map((name) => [`${name}-settings-of-the-shop.ts`, source])),
    );
    await withClaude(host, box, {}, async (claude) => {
      const results = [
        await claude.call('Grep', { pattern: 'resolveTheSetting', output_mode: 'content' }),
        await claude.bash('grep -rn resolveTheSetting src lib'),
      ];
      for (const result of results) {
        expect(result.text).toMatch(/^\[shunt\] Search.*120 hits in 3 files/);
        expect(readFileSync(keptIn(result), 'utf8')).toContain(`src/b-settings-of-the-shop.ts:30:${line(29)}`);
        expect(result.text.split(` 30:${line(29)}`)).toHaveLength(4);
      }
    });
  });

  test('of Glob names each folder once', async () => {
    const names = Array.from(
      { length: 95 },
      (_, n) => `packages/storefront-checkout/src/components/payment-methods/group${n >> 5}/part${n}.ts`,
    );
    await withClaude(host, sandbox(Object.fromEntries(names.map((name) => [name, '']))), {}, async (claude) => {
      expect((await claude.call('Glob', { pattern: '**/*.ts' })).text).toMatch(/^\[shunt\] Listing.*95 /);
    });
  });

  test("of an MCP tool keeps each item's prose", async () => {
    const server = { command: 'node', args: [fileURLToPath(new URL('harness/mcp-server.mjs', import.meta.url))] };
    const user = {
      login: 'bot',
      ...Object.fromEntries(
        ['avatar', 'html', 'repos', 'events', 'followers', 'gists', 'starred'].map((key) => [
          `${key}_url`,
          `https://example.com/users/bot/${key}`,
        ]),
      ),
    };
    const comments = Array.from({ length: 40 }, (_, id) => ({
      id,
      url: `https://example.com/pulls/comments/${id}`,
      user,
      body: `The retry in step ${id} has no limit.`,
    }));
    const box = sandbox({ 'reply.json': JSON.stringify(comments) });
    const args = ['--mcp-config', JSON.stringify({ mcpServers: { files: server } })];
    await withClaude(host, box, { args, allow: ['mcp__files__show'] }, async (claude) => {
      const { text } = await claude.call('mcp__files__show', { path: box.path('reply.json') });
      expect(text).toMatch(/^\[shunt\] JSON/);
      for (const { body } of comments) expect(text).toContain(body);
    });
  });

  test('passes whole where the original cannot be kept', async () => {
    const box = withTests(noise(1500));
    await withClaude(host, box, {}, async (claude) => {
      const folder = dirname(keptIn(await claude.bash('npm test | tail -n 1400')));
      rmSync(folder, { recursive: true });
      box.write(folder, 'in the way');
      expect((await claude.bash('npm test')).text).toBe(noise(1500).trim());
    });
    expect(box.ledger('result')).toHaveLength(1);
    expect(box.ledger('fault')).toHaveLength(1);
  });

  test("passes whole where the user's rules would not let the original be read", async () => {
    const box = withTests(noise(1500));
    await withClaude(host, box, { args: ['--disallowedTools', 'Read(~/.claude/**)'] }, async (claude) => {
      expect((await claude.bash('npm test')).text).toBe(noise(1500).trim());
    });
    expect(box.ledger('result')).toMatchObject([{ outcome: 'cannot-keep' }]);
  });

  test('leaves secrets out of the ledger, keeps its files private, and purge removes them', async () => {
    const box = withTests(noise(1500, 'error: hunter2 was rejected'));
    const umask = process.umask(0);
    let kept = '';
    await withClaude(host, box, {}, async (claude) => {
      kept = keptIn(await claude.bash('npm test --password=hunter2'));
    }).finally(() => process.umask(umask));
    const state = readdirSync(box.stateDir, { recursive: true }).map((name) => join(box.stateDir, name));
    for (const path of [kept, dirname(kept), box.stateDir, ...state]) {
      const stats = statSync(path);
      expect(stats.mode & 0o777, path).toBe(stats.isFile() ? 0o600 : 0o700);
      if (stats.isFile() && path !== kept) expect(readFileSync(path, 'utf8')).not.toContain('hunter2');
    }
    const hostsOwn = box.write(join(dirname(kept), '../saved.txt'), "the host's");
    expect((await box.shunt(['purge'])).stdout).toContain('--force');
    expect(existsSync(kept)).toBe(true);
    await box.shunt(['purge', '--force']);
    expect([existsSync(kept), existsSync(hostsOwn)]).toEqual([false, true]);
  });
});
