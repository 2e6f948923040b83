import { appendFileSync, truncateSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bigSource, noise } from '../../evals/harness/samples.mjs';
import { sandbox } from '../../evals/harness/sandbox.mjs';
import { MAX_LINE_BYTES } from '../../src/base/lines.ts';
import { STANDING_BYTES } from '../../src/cost/terms.ts';
import { replay } from '../../src/report/replay/replay.ts';
import { reportOf } from '../../src/report/replay/report.ts';
import { findTranscripts } from '../../src/report/replay/transcripts.ts';
import { numbered } from '../../src/transcript/result-frame.ts';
import { workspaceWith } from '../workspaces.ts';
import { recording } from './recording.ts';

const SOURCE = bigSource(50);
const DELIVERED = Buffer.byteLength(numbered(SOURCE, 1));
const STANDING_TOKENS = STANDING_BYTES / 3;
const WARM = { read: 40_000, write: 100 };

async function reportOn(folder, more = {}) {
  const { settings } = workspaceWith({ settings: { shed: 'off', ...more } });
  return reportOf(await replay(findTranscripts([folder]), settings), settings);
}

const replayed = (files, settings = {}) =>
  reportOn(sandbox(typeof files === 'string' ? { 'a.jsonl': files } : files).project, settings);

const leverOf = (report, name) => report.levers.find(({ lever }) => lever === name);

/** One large Read, and the request that first holds it. */
const afterRead = (options = {}, isHour = false) =>
  recording(options)
    .prompt()
    .read({ write: 20_000, isHour }, '/project/big.ts', SOURCE)
    .reply({ read: 20_000, write: 20_000, isHour });

describe('priced by hand, on Opus 4.6 at $25 out, $0.50 cache read, $6.25 cache write and 3 bytes a token', () => {
  test('a Read and ten later requests agree on both terms', async () => {
    const report = await replayed(afterRead().replies(10, WARM).text());
    const omitted = (DELIVERED - report.shownBytes) / 3;
    const request = (20_000 + STANDING_TOKENS) * 0.5 + 150 * 25;
    const standing = STANDING_TOKENS * (6.25 + 11 * 0.5);

    expect(report.baselineUsd).toBeCloseTo((41_000 * 6.25 + 420_000 * 0.5 + 1200 * 25) / 1e6, 8);
    expect(report.netUsd).toBeCloseTo((0.75 * omitted * (6.25 + 10 * 0.5) - 0.6 * request - standing) / 1e6, 8);
    expect(report.pessimisticUsd).toBeCloseTo((0.5 * omitted * (6.25 + 10 * 0.5) - request - standing) / 1e6, 8);
    expect(report.netSavingPercent).toBeCloseTo((100 * report.netUsd) / report.baselineUsd);
    expect(report).toMatchObject({ transcripts: 1, requests: 12, dearerTranscripts: 0 });
  });

  test('a log is charged 0.3 of a request', async () => {
    const log = recording().prompt().call({ write: 20_000 }, 'Bash', { command: 'npm test' }, noise(1500));
    const report = await replayed(log.reply(WARM).text());
    const omitted = (report.replacedBytes - report.shownBytes) / 3;
    const request = (20_000 + STANDING_TOKENS) * 0.5 + 150 * 25;
    expect(leverOf(report, 'condense').netUsd).toBeCloseTo((0.75 * omitted * 6.25 - 0.3 * request) / 1e6, 8);
    expect(Object.keys(report.largeOutputBytes)).toEqual(['log']);
  });

  test('the one-hour cache doubles the input price, in the bill and in the saving', async () => {
    const [short, long] = [await replayed(afterRead().text()), await replayed(afterRead({}, true).text())];
    expect(long.baselineUsd - short.baselineUsd).toBeCloseTo((40_000 * 3.75) / 1e6, 8);
    const kept = (0.75 * (DELIVERED - long.shownBytes)) / 3;
    expect(leverOf(long, 'condense').netUsd - leverOf(short, 'condense').netUsd).toBeCloseTo((kept * 3.75) / 1e6, 8);
  });

  test('redirect pays one more request and the worker, and gets an answer of 15%', async () => {
    const report = await replayed(afterRead().text(), { mode: 'redirect' });
    const kept = (DELIVERED - report.shownBytes - 0.25 * 0.85 * DELIVERED) / 3;
    const request = (20_000 + STANDING_TOKENS) * 0.5 + 150 * 25;
    const worker = (DELIVERED * 0.1 + 0.15 * DELIVERED * 0.5) / 2.2;
    expect(leverOf(report, 'redirect').netUsd).toBeCloseTo((kept * 6.25 - 1.6 * request - worker) / 1e6, 8);
  });
});

describe('shedding', () => {
  const slice = SOURCE.split('\n').slice(0, 700).join('\n');
  const pause = (minutes, isHour = false) =>
    recording()
      .prompt()
      .read({ write: 20_000, isHour }, '/project/big.ts', slice, { limit: 700 })
      .replies(7, { ...WARM, isHour })
      .wait(minutes)
      .prompt();
  const cold = () => pause(6).reply({ write: 40_100 }).replies(4, WARM);

  test('a cold shed saves its write and each later read, and a quarter less at worst', async () => {
    const report = await replayed(cold().text(), { shed: 'cold' });
    const saved = ((report.shedBytes / 3) * (6.25 + 4 * 0.5)) / 1e6;
    expect(report.shedBytes).toBeGreaterThan(slice.length);
    expect(leverOf(report, 'shed').netUsd).toBeCloseTo(saved, 8);
    expect(leverOf(report, 'shed').pessimisticUsd).toBeCloseTo(0.75 * saved, 8);
  });

  test('under ask the offers stand apart from the net figure', async () => {
    const [off, ask, taken] = await Promise.all(
      ['off', 'ask', 'cold'].map((shed) => replayed(cold().text(), { shed })),
    );
    expect(ask.netUsd).toBe(off.netUsd);
    expect(ask.offers.netUsd).toBeCloseTo(taken.netUsd - off.netUsd, 8);
    expect(taken.offers).toBeUndefined();
  });

  test('nothing is shed while the cache lasts, be it for five minutes or an hour', async () => {
    expect((await replayed(pause(4).reply(WARM).text(), { shed: 'cold' })).sheds).toBe(0);
    expect((await replayed(pause(50, true).reply(WARM).text(), { shed: 'cold' })).sheds).toBe(0);
  });

  test('a shed pays to write the rest again where the recorded cache was still warm', async () => {
    const report = await replayed(pause(6).reply(WARM).text(), { shed: 'cold' });
    const shed = report.shedBytes / 3;
    const rest = 40_100 + STANDING_TOKENS - shed;
    expect(leverOf(report, 'shed').netUsd).toBeCloseTo((shed * 0.5 - rest * (6.25 - 0.5)) / 1e6, 4);
    expect(report.dearerTranscripts).toBe(1);
  });

  test('the first Edit of a shed file costs a request and 1,200 tokens', async () => {
    const editing = (file_path) =>
      replayed(cold().call(WARM, 'Edit', { file_path }, 'ok').call(WARM, 'Edit', { file_path }, 'ok').text(), {
        shed: 'cold',
      });
    const [same, other] = [await editing('/project/big.ts'), await editing('/project/other.ts')];
    const request = (40_100 + STANDING_TOKENS - same.shedBytes / 3) * 0.5 + 150 * 25;
    expect(other.netUsd - same.netUsd).toBeCloseTo((request + 1200 * 6.25) / 1e6, 8);
  });
});

describe('what counts', () => {
  const savingOf = async (text) => leverOf(await replayed(text), 'condense')?.netUsd;

  test('a saving ends at a compaction', async () => {
    expect(await savingOf(afterRead().compact().replies(9, WARM).text())).toBe(await savingOf(afterRead().text()));
  });

  test('a context that halves without a compaction keeps half the saving', async () => {
    const base = await savingOf(afterRead().text());
    const [whole, half] = [afterRead().reply({ read: 40_000 }), afterRead().reply({ read: 20_000 })];
    expect((await savingOf(half.text())) - base).toBeCloseTo(((await savingOf(whole.text())) - base) / 2, 8);
  });

  test('a view that nothing follows is a loss, and makes its conversation dearer', async () => {
    const report = await replayed(recording().read({ read: 20_000 }, '/project/big.ts', SOURCE).text());
    expect(report.netUsd).toBeLessThan(0);
    expect(report.dearerTranscripts).toBe(1);
  });

  test("a second Read, a slice, a saved output's preview and shunt's own view are left alone", async () => {
    const saved = `<persisted-output>\nOutput too large. Full output saved to: /x.txt\n\nPreview:\n${noise(200)}</persisted-output>`;
    const transcript = afterRead()
      .read(WARM, '/project/big.ts', SOURCE)
      .read(WARM, '/project/other.ts', SOURCE, { limit: 2000 })
      .call(WARM, 'Bash', { command: 'npm test' }, saved)
      .call(WARM, 'Read', { file_path: '/project/c.ts' }, `[shunt] Map of c.ts\n${numbered(SOURCE, 1)}`);
    expect(await replayed(transcript.text())).toMatchObject({
      replacedBytes: DELIVERED,
      previews: 1,
      shuntedResults: 1,
    });
  });

  test('an Edit counts as already open only where the map showed its text', async () => {
    const edit = (old_string) => [WARM, 'Edit', { file_path: '/project/big.ts', old_string }, 'ok'];
    const transcript = recording().prompt('Fix `step7` please.').read({ write: 20_000 }, '/project/big.ts', SOURCE);
    transcript
      .call(...edit("'note-7-3'"))
      .call(...edit("'note-30-3'"))
      .call(...edit('written since'));
    expect(await replayed(transcript.text())).toMatchObject({ editsAfterMap: 2, editsAlreadyOpen: 1 });
  });

  test('rows written again after a shed, with or without their usage, change nothing', async () => {
    const plain = afterRead().compact().reply(WARM);
    const again = afterRead().compact();
    const zeroed = JSON.parse(JSON.stringify(afterRead({ name: 'b' }).rows).replace(/_tokens":\d+/g, '_tokens":0'));
    again.rows.push(...zeroed, ...afterRead().rows);
    expect(await replayed(again.reply(WARM).text())).toEqual(await replayed(plain.text()));
  });

  test("a fork's history is billed once, and its views go on saving in the fork", async () => {
    const original = afterRead().text();
    const fork = original + recording({ name: 'b' }).replies(3, WARM).text();
    const [both, one] = [await replayed({ 'a.jsonl': original, 'b.jsonl': fork }), await replayed(fork)];
    expect(both).toMatchObject({ transcripts: 2, requests: 5, copiedRequests: 2, replacedBytes: DELIVERED });
    expect(both.baselineUsd).toBeCloseTo(one.baselineUsd, 8);
    expect(both.netUsd).toBeCloseTo(one.netUsd, 8);
  });

  test('ids that were numbered afresh in each file are not taken for copies', async () => {
    const text = afterRead()
      .text()
      .replace(/msg_a0+/g, 'msg_');
    expect(await replayed({ 'a.jsonl': text, 'b.jsonl': text })).toMatchObject({ requests: 4, copiedRequests: 0 });
  });

  test("a subagent is its own conversation, in its own file or among the main one's rows", async () => {
    const agent = afterRead({ name: 'b', extra: { isSidechain: true, agentId: 'x' } });
    const main = recording().replies(9, WARM);
    const apart = await replayed({ 's.jsonl': main.text(), 's/subagents/agent-x.jsonl': agent.text() });
    const chained = agent.rows.map(({ agentId, ...row }, index) => ({
      ...row,
      uuid: `u${index}`,
      parentUuid: `u${index - 1}`,
    }));
    const together = await replayed(`${chained.map((row) => JSON.stringify(row)).join('\n')}\n${main.text()}`);
    expect([apart.transcripts, together.transcripts]).toEqual([2, 2]);
    expect(together.netUsd).toBeCloseTo(apart.netUsd, 8);
    expect(leverOf(apart, 'condense').netUsd).toBe(await savingOf(afterRead().text()));
  });

  test('an unknown model is named and adds no dollars, and a recent one stands apart', async () => {
    const recent = afterRead({ model: 'claude-opus-4-8', name: 'c' }).text();
    const report = await replayed({ 'a.jsonl': afterRead({ model: 'mystery-1' }).text(), 'c.jsonl': recent });
    expect(report.unknownModels).toEqual({ 'mystery-1': 2 });
    expect(report.netUsd).toBe((await replayed(recent)).netUsd);
    expect(report.recentModels).toMatchObject({ transcripts: 1, models: ['claude-opus-4-8'] });
  });
});

describe('damaged transcripts', () => {
  test('a BOM, CRLF, blank lines, torn and unknown rows leave the figures as they are', async () => {
    const clean = await replayed(afterRead().text());
    const damaged = await replayed(`\uFEFF${afterRead().text('\r\n\r\n')}{"type":"novel"}\nnull\n{"type":"assis`);
    expect(damaged).toEqual({ ...clean, tornRows: 2, otherRows: 1 });
  });

  test('a row past the size limit is skipped, and the rows after it are read', async () => {
    const box = sandbox({ 'a.jsonl': '{"type":"user","x":"' });
    truncateSync(box.path('a.jsonl'), MAX_LINE_BYTES + 1);
    appendFileSync(box.path('a.jsonl'), `"}\n${afterRead().text()}`);
    expect(await reportOn(box.project)).toMatchObject({ tornRows: 1, requests: 2 });
  });

  test('any value in any field gives finite figures', async () => {
    const source = recording().prompt().call({ write: 9000 }, 'Bash', { command: 'npm test' }, noise(700));
    source.read(WARM, '/project/a.ts', 'a\n'.repeat(9000), { offset: 1 }).replies(7, WARM).wait(9).prompt();
    source
      .call({ write: 50_000 }, 'Edit', { file_path: '/project/a.ts', old_string: 'a', edits: [{}] }, 'ok')
      .compact();
    const pathsIn = (value, path) =>
      typeof value === 'object'
        ? Object.entries(value).flatMap(([key, each]) => [[...path, key], ...pathsIn(each, [...path, key])])
        : [];
    const odd = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.constantFrom(1e308, -1, { toString: 0 }, [null], '__proto__'),
    );
    const changes = fc.array(fc.tuple(fc.constantFrom(...pathsIn(source.rows, [])), odd), {
      maxLength: 40,
      size: 'max',
    });
    const box = sandbox();
    const property = fc.asyncProperty(changes, fc.constantFrom('condense', 'redirect'), async (list, mode) => {
      const rows = structuredClone(source.rows);
      for (const [path, value] of list) {
        const parent = path.slice(0, -1).reduce((each, key) => each?.[key], rows);
        if (parent && typeof parent === 'object') parent[path.at(-1)] = structuredClone(value);
      }
      box.write('a.jsonl', rows.map((row) => JSON.stringify(row)).join('\n'));
      const { baselineUsd, netUsd, pessimisticUsd } = await reportOn(box.project, { mode, shed: 'pays' });
      expect([baselineUsd, netUsd, pessimisticUsd].every(Number.isFinite)).toBe(true);
    });
    await fc.assert(property, { numRuns: 150 });
  });
});
