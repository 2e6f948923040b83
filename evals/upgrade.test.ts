import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadOwnPrices } from '../src/cost/own-prices.ts';
import { bashEvent, inSession, readEvent, runHook } from './harness/hooks.mjs';
import { bigSource } from './harness/samples.mjs';
import { pluginRoot, sandbox } from './harness/sandbox.mjs';

/**
 * All that 0.1.0 left on disk after an install and two conversations on the real host: one with a shed, and one with a
 * map, a log view and a worker call. `shown` is text that the model got. The sandbox's folder is written as @ROOT@.
 */
function upgraded() {
  const box = sandbox({ 'big.ts': bigSource(30) });
  const stored = readFileSync(join(pluginRoot, 'test/samples/stored-by-0.1.0.json'), 'utf8');
  const { files, sessions, shown } = JSON.parse(stored.replaceAll('@ROOT@', box.root));
  for (const [name, text] of Object.entries(files)) box.write(join(box.root, name), text);
  return { box, sessions, shown };
}

const transcriptOf = (box, session) => inSession(box, session).transcript_path;

test('settings and prices from 0.1.0 hold', async () => {
  const { box } = upgraded();
  const { stdout, stderr } = await box.shunt(['config']);
  expect(stderr).toBe('');
  for (const row of [/min_lines +400 +from/, /passthrough_globs +\["\*\.gen\.ts"\] +from/, /shed +"cold" +from/])
    expect(stdout).toMatch(row);
  expect(loadOwnPrices(box.env)).toMatchObject({
    listings: [['gateway-model', { input: 2, output: 8 }]],
    problems: [],
  });
});

test("0.1.0's ledger is counted whole, with the transcripts gone", async () => {
  const { box } = upgraded();
  expect(JSON.parse((await box.shunt(['stats', '--json'])).stdout)).toMatchObject({
    views: 2,
    sheds: 1,
    workerCalls: 1,
    workerUsd: 0.000202,
    keptOutBytes: 40_557,
    conversationsWithoutTranscript: 0,
    tornRecords: 0,
    troubles: [],
  });
});

test("0.1.0's guards, markers and kept text hold, in a fork too", async () => {
  const { box, sessions, shown } = upgraded();
  for (const session of Object.values(sessions)) box.write(transcriptOf(box, session), '');
  await box.shunt(['purge']);
  const keptLog = shown.log.match(/kept in (.*)/)[1];
  const shedText = box.read(shown.stub.match(/kept in (.*)/)[1].replace('~', box.home));
  expect(shedText).toContain('a-line-110 ');
  box.write('a.txt', shedText);

  const refusal = async (session, name, content = 'mine') => {
    const call = { tool_name: 'Write', tool_input: { file_path: box.path(name), content } };
    return (await runHook(box, 'PreToolUse', { ...inSession(box, session), ...call })).stdout;
  };
  expect(await refusal(sessions.views, 'big.ts')).toContain('Read offset=1 ');
  expect(await refusal(sessions.views, 'new.ts', shown.gap)).toContain('marker');
  expect(await refusal(sessions.shed, 'a.txt')).toContain('Read offset=1 limit=110');

  box.write(transcriptOf(box, 'fork'), JSON.stringify({ type: 'assistant', message: { content: keptLog } }));
  await runHook(box, 'SessionStart', { ...inSession(box, 'fork'), source: 'fork' });
  expect(await refusal('fork', 'big.ts')).toContain('Not written');

  await runHook(box, 'PostToolUse', readEvent(box, 'a.txt', shedText, sessions.shed));
  expect(await refusal(sessions.shed, 'a.txt')).toBe('');
  const log = box.read(keptLog);
  expect(log.split('\n')).toHaveLength(700);
  expect((await runHook(box, 'PostToolUse', bashEvent(box, `cat ${keptLog}`, log, sessions.views))).stdout).toBe('');
  expect(box.ledger('fault')).toEqual([]);
});

test.each([[['uninstall']], [['install', 'uninstall']]])(
  "0.1.0's install is undone exactly by %j",
  async (commands) => {
    const { box } = upgraded();
    symlinkSync(join(pluginRoot, 'bin/shunt'), join(box.bin, 'shunt'));
    for (const command of commands) expect(await box.exec('shunt', [command])).toMatchObject({ status: 0, stderr: '' });
    expect(readdirSync(box.path('.claude'))).toEqual(['settings.json']);
    expect(box.read('.claude/settings.json')).toBe('{\n  "env": { "EDITOR": "vi" }\n}\n');
  },
);
