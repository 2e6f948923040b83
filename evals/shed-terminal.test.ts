import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { moduleHost, withClaude } from './harness/claude.mjs';
import { pluginRoot, sandbox } from './harness/sandbox.mjs';
import {
  age,
  backdate,
  blocksOf,
  keptPath,
  notes,
  PIXEL,
  resultIn,
  STALE_FILES,
  shortCachePlugin,
  staleTurn,
  transcriptPath,
} from './harness/shedding.mjs';
import { until, withTerminal } from './harness/terminal.mjs';

const OFFER = /can shed 3 old results .*\$\d.*code rewind and thinking.*shed now.*always.*never/s;
const SHED_LINE = /Shed \d old results \(about [\d,]+ tokens\)\. .*\$\d/;
const savedSettings = (box) => JSON.parse(box.read(join(box.home, '.claude/shunt/config.json')));

/** Resumes, in the terminal, a conversation with three stale Reads that ended an hour and a half ago. */
async function withOldConversation(box, play) {
  let reads = [];
  const { id } = await withClaude(moduleHost, box, {}, async (claude) => {
    reads = await staleTurn(claude);
  });
  backdate(transcriptPath(box, id), 90);
  return withTerminal(moduleHost, box, { args: ['--resume', id] }, (terminal) => play(terminal, reads));
}

async function choose(terminal, key) {
  await terminal.sees(OFFER);
  await terminal.press('C-x', 'Tab');
  await terminal.press(key);
}

describe('shedding in the terminal', () => {
  test('/shunt shed keeps all that it cannot rebuild, says what went, and holds after --continue', async () => {
    const box = sandbox({
      ...STALE_FILES,
      'pixel.png': PIXEL,
      'sub/d.txt': notes('d'),
      'sub/CLAUDE.md': 'Nested rule: use tabs.',
    });
    const options = { allow: ['Bash'] };
    const thinking = { type: 'thinking', thinking: 'Let me see.', signature: 'signed' };
    const first = await withTerminal(moduleHost, box, options, async (terminal) => {
      await terminal.prompt('Read the notes.');
      const reads = Object.keys(STALE_FILES).map((name) => ['Read', { file_path: box.path(name) }]);
      const [read] = await terminal.calls(reads, { before: [thinking] });
      await terminal.read('pixel.png');
      await terminal.read('sub/d.txt');
      await terminal.enter('Typed mid-turn: keep the tabs.');
      await terminal.sees(/Typed mid-turn/);
      await terminal.bash('sleep 1; seq 900');
      await terminal.bash('while [ ! -e stop ]; do sleep 0.2; done', { run_in_background: true });
      await age(terminal);
      await terminal.say('All read.');
      const before = terminal.requests.at(-1);
      const sideCount = terminal.sideRequests.length;

      await terminal.enter('/shunt shed');
      await terminal.sees(SHED_LINE);
      expect([terminal.requests.at(-1), terminal.sideRequests.length]).toEqual([before, sideCount]);
      const after = await terminal.prompt('And now?');
      const resultBytes = (request) =>
        blocksOf(request).reduce((sum, { tool_use_id: id }) => sum + (id ? resultIn(request, { id }).length : 0), 0);
      expect(resultBytes(before) - resultBytes(after)).toBe(box.ledger('shed')[0].shedBytes);
      const idsOf = (request) => blocksOf(request).flatMap(({ id, tool_use_id }) => id ?? tool_use_id ?? []);
      expect(idsOf(after)).toEqual(idsOf(before));
      expect(JSON.stringify(after)).toMatch(/Let me see.*image\/png.*d-line-7.*Nested rule: use tabs.*Typed mid-turn/s);
      expect((await terminal.call('Read', { file_path: keptPath(resultIn(after, read)) })).text).toBe(read.text);
      await terminal.say('Read again.');

      const requestCount = terminal.requests.length;
      box.write('stop', '');
      await until(() => terminal.requests.length > requestCount);
      expect(JSON.stringify(terminal.requests.at(-1))).toContain('task-notification');
      await terminal.say('It ended.');
    });
    await withTerminal(moduleHost, box, { ...options, args: ['--continue'] }, async (terminal) => {
      const request = JSON.stringify(await terminal.prompt('Still there?'));
      expect(request).toMatch(/\[shunt\] Shed lines 1-200.*Typed mid-turn/s);
      expect(request).not.toContain('b-line-7');
    });
    expect(JSON.stringify(first.sideRequests)).not.toContain('detailed summary');
  });

  test('the offer comes when the cache expires, blocks nothing, and goes at the next prompt', async () => {
    const box = sandbox(STALE_FILES);
    await withTerminal(moduleHost, box, { plugins: [pluginRoot, shortCachePlugin(box)] }, async (terminal) => {
      const [read] = await staleTurn(terminal);
      await terminal.sees(OFFER);
      const request = await terminal.prompt('1 and 2, say nothing');
      await terminal.seesNo(/shed now/);
      expect(resultIn(request, read)).toBe(read.text);
    });
    expect(box.ledger('shed')).toMatchObject([{ outcome: 'offered', trigger: 'cold' }]);
  });

  test.each([
    ['shed now', 's', {}],
    ['always', 'a', { shed: 'cold' }],
  ])('"%s" sheds a resumed conversation', async (_, key, saved) => {
    const box = sandbox(STALE_FILES);
    box.configure({});
    await withOldConversation(box, async (terminal, [read]) => {
      await choose(terminal, key);
      await terminal.sees(SHED_LINE);
      expect(resultIn(await terminal.prompt('And now?'), read)).toMatch(/^\[shunt\] Shed /);
    });
    expect(savedSettings(box)).toEqual(saved);
    expect(box.ledger('shed').at(-1)).toMatchObject({ outcome: 'shed', rewrittenTokens: 0 });
  });

  test('"never" sheds nothing and turns shedding off', async () => {
    const box = sandbox(STALE_FILES);
    await withOldConversation(box, async (terminal, [read]) => {
      await choose(terminal, 'n');
      await terminal.sees(/never sheds/);
      expect(resultIn(await terminal.prompt('And now?'), read)).toBe(read.text);
    });
    expect(savedSettings(box)).toEqual({ shed: 'off' });
  });
});
