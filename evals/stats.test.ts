import { describe, expect, test } from 'vitest';
import { STANDING_BYTES } from '../src/cost/terms.ts';
import { hosts, withClaude } from './harness/claude.mjs';
import { textOf } from './harness/messages-api.mjs';
import { bigSource, noise } from './harness/samples.mjs';
import { sandbox } from './harness/sandbox.mjs';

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

    // The Read's view was in four requests and the log's in three, at $6.25 once and $0.50 after.
    const [read, both] = [1, 2].map(
      (index) => resultBytes(plain.requests[index]) - resultBytes(shunted.requests[index]),
    );
    expect(stats.savedUsd).toBeCloseTo((read * (6.25 + 3 * 0.5) + (both - read) * (6.25 + 2 * 0.5)) / 3e6, 3);
    expect(sizeOf(shunted.requests[0]) - sizeOf(plain.requests[0])).toBeLessThanOrEqual(STANDING_BYTES);
    expect(shunted.slash).toContain('Net saving, estimated');

    const replayOf = async ({ box }) => JSON.parse((await box.shunt(['replay', '--json'])).stdout);
    const [before, after] = [await replayOf(plain), await replayOf(shunted)];
    expect((before.replacedBytes - before.shownBytes) / both).toBeCloseTo(1, 1);
    expect(after).toMatchObject({ requests: 5, shuntedResults: 2, replacedBytes: 0 });
  });
});
