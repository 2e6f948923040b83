import { describe, expect, test } from 'vitest';
import { hosts, moduleHost, withClaude } from './harness/claude.mjs';
import { bigSource } from './harness/samples.mjs';
import { sandbox } from './harness/sandbox.mjs';

const inRedirectMode = (env = {}) => ({ env: { SHUNT_MODE: 'redirect', ...env } });

describe.each(hosts)('redirect mode on Claude Code $version', (host) => {
  test('refuses a whole read with a command that works as given, and shows no content', async () => {
    const box = sandbox({ "it's big.ts": bigSource(), 'big.ts': bigSource() });
    const { workerRequests } = await withClaude(host, box, inRedirectMode(), async (claude) => {
      const refusals = [
        await claude.read("it's big.ts"),
        await claude.read('big.ts', { offset: 100 }),
        await claude.bash('cd . && cat big.ts'),
      ];
      for (const { text, isError } of refusals) {
        expect(text).toContain('shunt read --question');
        expect(text).not.toContain('step45');
        expect(isError).toBe(host === moduleHost || text === refusals[2].text);
      }
      expect((await claude.bash(refusals[0].text.match(/shunt read .*/)[0])).isError).toBe(false);
    });
    expect(JSON.stringify(workerRequests)).toContain('note-45-3');
    expect(box.ledger('result').filter(({ outcome }) => outcome === 'refused')).toHaveLength(3);
  });

  test('lets pipes, redirects, searches, slices and the same read a second time through', async () => {
    const box = sandbox({ 'big.ts': bigSource(30) });
    await withClaude(host, box, inRedirectMode(), async (claude) => {
      expect((await claude.bash('cat big.ts | wc -l')).text).toBe('599');
      await claude.bash('cat big.ts > copy.ts');
      expect(box.read('copy.ts')).toBe(bigSource(30));
      expect((await claude.bash('grep -c note big.ts')).text).toBe('480');
      expect((await claude.read('big.ts', { offset: 400, limit: 20 })).text).toContain('note-20-3');
      expect((await claude.read('big.ts')).text).not.toContain('note-20-3');
      expect((await claude.read('big.ts')).text).toContain('note-20-3');
    });
  });

  test('stops slices at the budget until the file has been delegated', async () => {
    const box = sandbox({ 'big.ts': bigSource() });
    await withClaude(host, box, inRedirectMode(), async (claude) => {
      expect((await claude.read('big.ts', { offset: 1, limit: 340 })).text).toContain('note-3-3');
      expect((await claude.bash("sed -n '341,680p' big.ts")).text).toContain('note-20-3');
      for (const _attempt of [1, 2]) {
        expect((await claude.read('big.ts', { offset: 900, limit: 100 })).text).toContain('slice budget');
        expect((await claude.bash("sed -n '900,999p' big.ts")).text).toContain('slice budget');
      }
      await claude.bash('shunt read --question Why? --paths big.ts');
      expect((await claude.read('big.ts', { offset: 900, limit: 100 })).text).toContain('note-45-3');
    });
  });

  test('lets a read through where it could not be delegated', async () => {
    const box = sandbox({ 'big.ts': bigSource(), 'credentials.ts': bigSource() });
    const readsWhole = (options, name) =>
      withClaude(host, box, options, async (claude) => expect((await claude.read(name)).text).toContain('note-45-3'));
    await readsWhole(inRedirectMode(), 'credentials.ts');
    await readsWhole(inRedirectMode({ SHUNT_MODEL: 'not a model' }), 'big.ts');
    await readsWhole({ ...inRedirectMode(), args: ['--disallowedTools', 'Bash'] }, 'big.ts');
  });

  test('names the agent under delegate=subagent', async () => {
    const box = sandbox({ 'big.ts': bigSource() });
    await withClaude(host, box, inRedirectMode({ SHUNTKIT_DELEGATE: 'subagent' }), async (claude) => {
      expect((await claude.read('big.ts')).text).toContain('bulk-reader agent');
    });
  });
});
