import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import manifest from '../package.json';
import { hosts, moduleHost, withClaude } from './harness/claude.mjs';
import { installPlugin, pluginCommand, shippedCopy, shippedRepository } from './harness/release.mjs';
import { bigSource } from './harness/samples.mjs';
import { pluginRoot, sandbox } from './harness/sandbox.mjs';

const MAX_INSTALL_BYTES = 8_000_000;
const GIT_URL = 'https://localhost/shunt.git';

const bytesUnder = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => statSync(join(folder, name)))
    .reduce((sum, stats) => sum + (stats.isFile() ? stats.size : 0), 0);

const sources = {
  'a folder': shippedCopy,
  // The host refuses file://, so git is told to find this URL in a local repository.
  'a git URL': (box) => {
    box.write(join(box.home, '.gitconfig'), `[url "${shippedRepository(box)}"]\n\tinsteadOf = ${GIT_URL}\n`);
    return GIT_URL;
  },
};

test('the marketplace and the plugin pass strict validation', async () => {
  const box = sandbox();
  const copy = shippedCopy(box);
  for (const path of [copy, join(copy, '.claude-plugin/plugin.json')])
    expect(await pluginCommand(moduleHost, box, 'validate', '--strict', path)).toContain('Validation passed');
});

test('the package and both plugins have one version', () => {
  const box = sandbox();
  for (const folder of ['.claude-plugin', '.codex-plugin'])
    expect(JSON.parse(box.read(join(pluginRoot, folder, 'plugin.json'))).version).toBe(manifest.version);
});

describe.each(hosts)('the marketplace on Claude Code $version', (host) => {
  test.each(Object.keys(sources))(
    'installs from %s, small and with no package manager, and maps a Read',
    async (source) => {
      const box = sandbox({ 'big.ts': bigSource() });
      const ran = join(box.root, 'package-manager-ran');
      for (const name of ['npm', 'npx', 'pnpm', 'yarn', 'bun', 'corepack'])
        box.write(join(box.bin, name), `#!/bin/sh\ntouch '${ran}'\n`, { mode: 0o755 });
      await installPlugin(host, box, sources[source](box));

      const [{ installPath }] = JSON.parse(await pluginCommand(host, box, 'list', '--json'));
      expect(existsSync(join(installPath, 'hooks/hook.mjs'))).toBe(true);
      expect(bytesUnder(installPath)).toBeLessThan(MAX_INSTALL_BYTES);
      await withClaude(host, box, { plugins: [] }, async (claude) => {
        expect((await claude.read('big.ts')).text).toContain('[shunt] Map of ');
      });
      expect(box.ledger('result')).toMatchObject([{ front: host.front, outcome: 'condensed' }]);
      expect(existsSync(ran)).toBe(false);
    },
  );
});
