import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { hosts, moduleHost, withClaude } from './harness/claude.mjs';
import { withCodex } from './harness/codex.mjs';
import { installPlugin, shippedCopy, shippedRepository } from './harness/release.mjs';
import { bigSource } from './harness/samples.mjs';
import { pluginRoot, sandbox } from './harness/sandbox.mjs';

const MAP = '[shunt] Map of ';
const linkOnPath = (box) => symlinkSync(join(pluginRoot, 'bin/shunt'), join(box.bin, 'shunt'));
const outcomes = (box) => box.ledger('result').map(({ outcome }) => outcome);

async function succeeds(running) {
  const { status, stdout, stderr } = await running;
  expect(status, stderr).toBe(0);
  return stdout;
}

describe('the npm package', () => {
  /** npm as the machine has it, with the sandbox's empty cache and no way to a registry. */
  const npm = (box, args, options) =>
    succeeds(
      box.exec('npm', [...args, '--offline', '--no-audit', '--no-update-notifier'], {
        env: { PATH: `${box.env.PATH}:${process.env.PATH}` },
        ...options,
      }),
    );
  const sources = {
    "npm pack's tarball": async (box) =>
      join(box.root, (await npm(box, ['pack', shippedCopy(box), '--silent'], { cwd: box.root })).trim()),
    'a git URL': (box) => `git+file://${shippedRepository(box)}`,
  };

  test.each(Object.keys(sources))('from %s runs the demo, installs, and maps a large Read', async (source) => {
    const box = sandbox({ 'big.ts': bigSource() });
    await npm(box, ['install', '--global', '--prefix', box.root, await sources[source](box)]);
    const installed = readdirSync(join(box.root, 'lib/node_modules/shunt'));
    for (const name of ['node_modules', 'src', 'test']) expect(installed).not.toContain(name);

    expect(await succeeds(box.exec('shunt', ['demo']))).toContain(MAP);
    expect(await box.exec('shunt', ['install'])).toMatchObject({ status: 0, stderr: '' });
    await withClaude(moduleHost, box, { plugins: [] }, async (claude) => {
      expect((await claude.read('big.ts')).text).toContain(MAP);
    });
    expect(box.ledger('fault')).toEqual([]);
  });
});

describe.each(hosts)('an install on Claude Code $version', (host) => {
  test('for the user maps a Read, answers /shunt, and gives the shell a shunt that is not on PATH', async () => {
    const box = sandbox({ 'big.ts': bigSource() });
    await succeeds(box.shunt(['install', '--user']));
    await withClaude(host, box, { plugins: [] }, async (claude) => {
      expect((await claude.read('big.ts')).text).toContain(MAP);
      expect((await claude.bash('shunt cat big.ts 903-903')).text).toContain('note-45-1');
      expect(await claude.prompt('/shunt help')).toContain('/shunt doctor');
    });
  });

  test.each([
    ['the plugin', [pluginRoot]],
    ['no plugin', []],
  ])('for the project and the user, with %s, gives one view and one record for each Read', async (_name, plugins) => {
    const names = ['a.ts', 'b.ts', 'c.ts'];
    const box = sandbox(Object.fromEntries(names.map((name) => [name, bigSource()])));
    linkOnPath(box);
    await succeeds(box.shunt(['install']));
    await succeeds(box.shunt(['install', '--user', '--command', join(pluginRoot, 'scripts/shunt.mjs')]));
    await withClaude(host, box, { plugins }, async (claude) => {
      for (const name of names) expect((await claude.read(name)).text.split(MAP)).toHaveLength(2);
      expect((await claude.prompt('/shunt help')).split('/shunt doctor')).toHaveLength(2);
    });
    expect(outcomes(box)).toEqual(names.map(() => 'condensed'));
  });

  test.each([
    ['after the plugin', true],
    ['with no plugin', false],
  ])('for the project and the user, %s, lists each skill and the agent once', async (_name, hasPlugin) => {
    const box = sandbox({ 'small.ts': bigSource(1) });
    if (hasPlugin) await installPlugin(host, box, shippedCopy(box));
    for (const args of [[], ['--user']]) await succeeds(box.shunt(['install', ...args]));
    const { requests } = await withClaude(host, box, { plugins: [] }, (claude) => claude.read('small.ts'));
    const listed = JSON.stringify(requests[0]).match(/(?<=- (shunt:)?)(code-writer|bulk-reader)/g);
    expect(listed.sort()).toEqual(['bulk-reader', 'bulk-reader', 'code-writer']);
  });
});

describe('an install on Codex', () => {
  const trusting = (box) => ({ config: `[projects.${JSON.stringify(box.project)}]\ntrust_level = "trusted"` });

  test.each([
    ['the project', [[]]],
    ['the user', [['--user']]],
    ['both', [[], ['--user']]],
  ])('for %s gives one map, and doctor tells of the trust step until a hook has run', async (_name, installs) => {
    const box = sandbox({ 'mid.ts': bigSource(50) });
    linkOnPath(box);
    for (const args of installs) await succeeds(box.shunt(['install', '--host', 'codex', ...args]));
    expect((await box.shunt(['doctor'])).stdout).toContain('type /hooks');
    await withCodex(box, trusting(box), async (codex) => {
      expect((await codex.shell('cat mid.ts')).text.split(MAP)).toHaveLength(2);
    });
    expect(outcomes(box)).toEqual(['condensed']);
    expect((await box.shunt(['doctor'])).stdout).toMatch(/ok +Codex +hooks last ran.*\n.*no network/);
  });
});
