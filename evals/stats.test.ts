import { describe, expect, test } from 'vitest';
import { STANDING_BYTES } from '../src/cost/terms.ts';
import { hosts, moduleHost, withClaude } from './harness/claude.mjs';
import { textOf } from './harness/messages-api.mjs';
import { bigSource, noise } from './harness/samples.mjs';
import { sandbox } from './harness/sandbox.mjs';
import { withTerminal } from './harness/terminal.mjs';

const FILES = { 'big.ts': bigSource(), 'run.sh': `cat <<'END'\n${noise(1200)}END\n` };

const resultBytes = ({ messages }) =>
  messages
    .flatMap(({ content }) => (Array.isArray(content) ? content : []))
    .reduce((sum, block) => sum + (block.type === 'tool_result' ? Buffer.byteLength(textOf(block.content)) : 0), 0);

const sizeOf = (request) => Buffer.byteLength(JSON.stringify(request));

describe.each(hosts)('Claude Code $version, through the $front', (host) => {
  test('stats and replay agree with the bytes that the API saw with and without the plugin', async () => {
    async function work(options) {
      const box = sandbox(FILES);
      let slash = '';
      const { requests } = await withClaude(host, box, { model: 'claude-opus-4-6', ...options }, async (claude) => {
        await claude.read('big.ts');
        await claude.bash('sh run.sh');
        await claude.read('big.ts', { offset: 141, limit: 20 });
        await claude.bash('echo done');
        if (!options.plugins) slash = await claude.prompt('/shunt stats');
      });
      return { box, requests, slash };
    }
    const [plain, shunted] = [await work({ plugins: [] }), await work({})];
    const stats = JSON.parse((await shunted.box.shunt(['stats', '--json'])).stdout);

    const keptOut = resultBytes(plain.requests.at(-1)) - resultBytes(shunted.requests.at(-1));
    expect(stats).toMatchObject({ views: 2, followUps: 1, ignoredViews: 0, conversationsWithoutTranscript: 0 });
    // The slice was read in both runs. After a map it counts as text that came back.
    const [{ shownBytes }] = shunted.box.ledger('result').filter(({ follows }) => follows);
    // The host trims the white space at a result's end after shunt has measured it.
    expect(Math.abs(stats.keptOutBytes - (keptOut - shownBytes))).toBeLessThanOrEqual(2);

    // The Read's view was in four requests and the log's in three. This API caches nothing, so each wrote it at $6.25.
    const [read, both] = [1, 2].map(
      (index) => resultBytes(plain.requests[index]) - resultBytes(shunted.requests[index]),
    );
    const leanUsd = stats.byTool.find(({ name }) => name === 'deferred tools')?.savedUsd ?? 0;
    expect(stats.savedUsd - leanUsd).toBeCloseTo(((4 * read + 3 * (both - read)) * 6.25) / 3e6, 3);
    expect(sizeOf(shunted.requests[0]) - sizeOf(plain.requests[0])).toBeLessThanOrEqual(STANDING_BYTES);
    expect(shunted.slash).toContain('Net saving, estimated');

    const replayOf = async ({ box }) => JSON.parse((await box.shunt(['replay', '--json'])).stdout);
    const [before, after] = [await replayOf(plain), await replayOf(shunted)];
    expect((before.replacedBytes - before.shownBytes) / both).toBeCloseTo(1, 1);
    expect(after).toMatchObject({ requests: 5, shuntedResults: 2, replacedBytes: 0 });
  });
});

test('/shunt stats, replay and explain fit a terminal of 80 columns, line for line', async () => {
  const box = sandbox(FILES);
  await withTerminal(moduleHost, box, { columns: 80 }, async (terminal) => {
    await terminal.prompt('Look around.');
    await terminal.read('big.ts');
    await terminal.bash('sh run.sh');
    await terminal.say('Looked.');
    const session = box.ledger('start')[0].session;
    const env = { SHUNT_SLASH_FRONT: 'module', CLAUDE_CODE_SESSION_ID: session };
    const pages = {
      stats:
        /This conversation\s+Cost so far +\$0\.\d\d\s+Saved +\$0\.\d\d, \d+% of .+Context.+Next shed +Once it pays/s,
      // These tools are deferred already, so replay has no saving to claim for them.
      replay: /What the bill paid for.+Standing prompt.+pessimistic\s+shunt's own prompt text.+autocompact 200k/s,
      explain: /Read \S+big\.ts\s+condensed.+Bash sh\s+condensed/s,
    };
    for (const [name, pattern] of Object.entries(pages)) {
      await terminal.enter(`/shunt ${name}`);
      const rows = (await terminal.sees(pattern)).split('\n').map((row) => row.trim());
      const { stdout } = await box.shunt([name], { env });
      expect(rows).toEqual(expect.arrayContaining(stdout.split('\n').map((row) => row.trim())));
    }
    expect(terminal.requests).toHaveLength(3);
  });
});
