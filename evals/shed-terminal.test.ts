import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { moduleHost, withClaude } from './harness/claude.mjs';
import { pluginRoot, sandbox } from './harness/sandbox.mjs';
import {
  age,
  backdate,
  blocksOf,
  fetchBack,
  notes,
  PIXEL,
  resultIn,
  STALE_FILES,
  shortCachePlugin,
  sized,
  staleTurn,
  transcriptPath,
  workUntil,
} from './harness/shedding.mjs';
import { until, withTerminal } from './harness/terminal.mjs';

const OFFER = /can shed 3 old results: .*\$\d.*thinking.*rewind.*shed now.*always.*never/s;
const SHED_LINE = /Shed \d old results.*: about [\d,]+ → [\d,]+ tokens, \$\d.*shunt undo/;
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

/** Takes the first choice that `/rewind` gives for a prompt, which restores the code too where it can. */
async function rewindTo(terminal, prompt) {
  await terminal.enter('/rewind');
  await terminal.sees(/Rewind/);
  await until(async () => {
    await terminal.press('Up');
    await sleep(300);
    return (await terminal.screen()).split('Rewind').at(-1).includes(`❯ ${prompt}`);
  }, terminal.screen);
  await terminal.press('Enter');
  await terminal.sees(/Restore/);
  await sleep(500);
  await terminal.press('Enter');
  await terminal.seesNo(/Restore /);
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
      expect(JSON.stringify(after)).toMatch(/image\/png.*d-line-7.*Nested rule: use tabs.*Typed mid-turn/s);
      expect(await fetchBack(terminal, resultIn(after, read))).toBe(read.text);
      await terminal.say('Read again.');

      const requestCount = terminal.requests.length;
      box.write('stop', '');
      await until(() => terminal.requests.length > requestCount);
      expect(JSON.stringify(terminal.requests.at(-1))).toContain('task-notification');
      await terminal.say('It ended.');
    });
    await withTerminal(moduleHost, box, { ...options, args: ['--continue'] }, async (terminal) => {
      const request = JSON.stringify(await terminal.prompt('Still there?'));
      expect(request).toMatch(/\[shunt\] Shed 201 lines.*Typed mid-turn/s);
      expect(request).not.toContain('b-line-7');
    });
    expect(JSON.stringify(first.sideRequests)).not.toContain('detailed summary');
  });

  test('the offer comes when the cache expires, blocks nothing, and goes at the next prompt', async () => {
    const box = sandbox(STALE_FILES);
    box.configure({ shed: 'ask' });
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
    ['shed now', 's', { shed: 'ask' }],
    ['always', 'a', { shed: 'cold' }],
  ])('"%s" sheds a resumed conversation', async (_, key, saved) => {
    const box = sandbox(STALE_FILES);
    box.configure({ shed: 'ask' });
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
    box.configure({ shed: 'ask' });
    await withOldConversation(box, async (terminal, [read]) => {
      await choose(terminal, 'n');
      await terminal.sees(/never sheds/);
      expect(resultIn(await terminal.prompt('And now?'), read)).toBe(read.text);
    });
    expect(savedSettings(box)).toEqual({ shed: 'off' });
  });

  test('a summary is announced, carries all that the user typed, and /shunt undo gives code rewind back', async () => {
    const box = sandbox({ 'early.txt': 'first', 'late.txt': 'first' });
    const options = { allow: ['Write', 'Read', 'Bash(sleep *)'], columns: 80 };
    const write = (terminal, name) => terminal.call('Write', { file_path: box.path(name), content: 'second' });
    const typeAtDialog = async (terminal, call, title, keys, words) => {
      await terminal.sees(title);
      // A dialog ignores keys for a moment, so that a prompt being typed does not answer it.
      for (const press of [...keys.map((key) => [key]), ['-l', words], ['Enter']]) {
        await sleep(500);
        await terminal.press(...press);
      }
      await call;
    };
    await withTerminal(moduleHost, box, options, async (terminal) => {
      await terminal.prompt('Change the files.');
      await write(terminal, 'early.txt');
      const choices = ['pg', 'mysql'].map((label) => ({ label, description: label }));
      const questions = [{ question: 'Which one?', header: 'DB', multiSelect: false, options: choices }];
      await typeAtDialog(
        terminal,
        terminal.call('AskUserQuestion', { questions }),
        /Which one/,
        ['Down', 'Down'],
        'sqlite',
      );
      await typeAtDialog(terminal, terminal.bash('touch x'), /Do you want/, ['Up', 'Tab'], 'not that file');
      await terminal.say('Changed.');
      await terminal.prompt('A wrong turn.');
      await terminal.say('Taken.');
      await rewindTo(terminal, 'A wrong turn');
      await terminal.sees(/❯\sA wrong turn\.\s+─/);
      await terminal.press('C-u');
      await terminal.seesNo(/❯\sA wrong turn\.\s+─/);

      await terminal.prompt('Work on.');
      await workUntil(terminal, () => box.ledger('shed').length > 0);
      const request = JSON.stringify(terminal.requests.at(-1));
      expect(request).toMatch(/Change the files.*Which one.*sqlite.*refusing Bash.*not that file.*Work on/s);
      expect(request).not.toContain('A wrong turn');
      await terminal.sees(/Summarised, with 4 prompts.*→.*\$0.*shunt\s+undo/s);
      await write(terminal, 'late.txt');
      await terminal.say('Worked.');
    });
    await withTerminal(moduleHost, box, { ...options, args: ['--continue'] }, async (terminal) => {
      await terminal.enter('/shunt undo');
      await terminal.sees(/as it stood before/);
      const request = await terminal.prompt('Still whole?');
      expect(JSON.stringify(request)).toContain('touch x');
      await terminal.say('Whole.', sized(330_000));
      await rewindTo(terminal, 'Change the files');
      await until(() => box.read('early.txt') + box.read('late.txt') === 'firstfirst');
    });
    expect([box.ledger('shed').length, box.ledger('fault')]).toEqual([1, []]);
  });
});
