import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { moduleHost, withClaude } from './harness/claude.mjs';
import { bigSource } from './harness/samples.mjs';
import { sandbox } from './harness/sandbox.mjs';

/** On Linux the host's sandbox needs bubblewrap, socat and user namespaces. */
const hasSandbox = spawnSync('bwrap', ['--unshare-all', '--ro-bind', '/', '/', 'socat', '-V']).status === 0;

/** The scripted API is on the host's loopback, which the sandbox reaches only through its proxy. */
const THROUGH_PROXY = 'NO_PROXY= no_proxy=';

test.runIf(hasSandbox)('the commands work in the Bash sandbox', async () => {
  const box = sandbox({
    'big.ts': bigSource(),
    'private/a.txt': 'the content\n',
    'job.sh': 'for n in $(seq 600); do echo "2026-01-01T00:00:00Z INFO processed batch $n"; done',
  });
  const settings = { sandbox: { enabled: true, network: { allowedDomains: ['127.0.0.1'] } } };
  const args = ['--settings', JSON.stringify(settings), '--disallowedTools', 'Edit(./private/**)'];
  const worker = ({ answer }) => answer('export const made = 1;');
  await withClaude(moduleHost, box, { args, allow: ['Bash'], worker }, async (claude) => {
    expect((await claude.bash('echo $SANDBOX_RUNTIME')).text).toBe('1');
    expect((await claude.bash('shunt cat big.ts 901')).text).toMatch(/^901\t.*step45/);
    expect((await claude.bash('shunt map big.ts')).text).toContain('[shunt] Map');

    const { text: view } = await claude.bash('shunt run -- sh job.sh');
    expect(view).not.toContain('batch 300');
    const [log] = view.match(/\/\S+\.log/);
    expect((await claude.read(log)).text).toContain('batch 300\n');

    const write = `${THROUGH_PROXY} shunt write --spec Same --reference big.ts --target`;
    const asked = await claude.bash(`${THROUGH_PROXY} shunt read --question What --paths big.ts`);
    expect(asked.text).toMatch(/^\[shunt\] The worker's words.*\n.*made.*\n\[shunt: [^\n]*$/);
    expect((await claude.bash(`${write} new.ts`)).text).toContain('The worker wrote new.ts');
    // That rule is only on the host's command line, which the sandbox hides.
    expect((await claude.bash(`${write} private/new.ts`)).text).toContain('The permission rule');
    await claude.read('big.ts');
  });
  expect(box.read('new.ts')).toBe('export const made = 1;\n');
  expect(box.ledger('worker').map(({ task }) => task)).toEqual(['read', 'write']);
});
