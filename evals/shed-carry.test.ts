// The carry on the real host, where the transcript's rows are not what they seem.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { asksForSummary, EMPTY_SUMMARY, moduleHost, withClaude } from './harness/claude.mjs';
import { messagesApi } from './harness/messages-api.mjs';
import { pluginRoot, sandbox } from './harness/sandbox.mjs';
import { STALE_FILES, sized, staleTurn, workUntil } from './harness/shedding.mjs';
import { until, withTerminal } from './harness/terminal.mjs';

const carriedIn = (request) =>
  [...JSON.stringify(request.messages).matchAll(/\\n--- \d+\. (.*?) \(.*?\) ---\\n(.*?)(?=\\n--- )/g)].map(
    ([, title, text]) => `${title}: ${text}`,
  );
const oneShot = (box, api, prompt, more = [], env = {}) =>
  box.exec(moduleHost.bin, ['-p', prompt, '--model', 'opus', '--plugin-dir', pluginRoot, ...more], {
    env: { ...api.env, ...env },
  });

/** Opens `/rewind` on a prompt, and takes the choice of this name. */
async function rewindWith(terminal, prompt, choice) {
  const moveTo = (key, text) =>
    until(async () => {
      if (new RegExp(`❯.*${text}`).test((await terminal.screen()).split('Rewind').at(-1))) return true;
      await terminal.press(key);
      await sleep(500);
      return false;
    }, terminal.screen);
  await terminal.enter('/rewind');
  await terminal.sees(/Rewind/);
  await moveTo('Up', prompt);
  await terminal.press('Enter');
  await terminal.sees(/Summarize/);
  await sleep(500);
  await moveTo('Down', choice);
  await terminal.press('Enter');
  await terminal.seesNo(/Summarize up to here/);
}

test('holds the prompts from before a prune that shunt started by command', async () => {
  await withClaude(moduleHost, sandbox(STALE_FILES), {}, async (claude) => {
    await staleTurn(claude);
    await claude.prompt('/shunt shed');
    await claude.advance();
    await claude.prompt('Second.');
    await claude.say('Done.');
    await claude.prompt('/compact');
    await claude.prompt('Third.');
    expect(carriedIn(claude.requests.at(-1))).toEqual(['Prompt: Read the notes.', 'Prompt: Second.']);
  });
});

test('leaves out the prompt at which a summary falls, and takes it at the next', async () => {
  await withClaude(moduleHost, sandbox(), {}, async (claude) => {
    const prompts = [];
    while (claude.summaryRequests.length === 0) {
      if (prompts.length > 0) await claude.say('Done.', sized(330_000));
      prompts.push(`Prompt: Step ${prompts.length}.`);
      await claude.prompt(`Step ${prompts.length - 1}.`);
    }
    expect(carriedIn(claude.requests.at(-1))).toEqual(prompts.slice(0, -1));
    await workUntil(claude, () => claude.summaryRequests.length > 1);
    expect(carriedIn(claude.requests.at(-1))).toEqual(prompts);
  });
});

test('comes with a summary that /rewind makes, and has no prompt that was rewound just before /compact', async () => {
  await withTerminal(moduleHost, sandbox(), {}, async (terminal) => {
    for (const prompt of ['One.', 'Two.', 'Three.']) {
      await terminal.prompt(prompt);
      await terminal.say('Done.');
    }
    await rewindWith(terminal, 'Three', 'Summarize up to here');
    await terminal.sees(/Conversation summarized/);
    expect(carriedIn(await terminal.prompt('A wrong turn')).slice(0, 2)).toEqual(['Prompt: One.', 'Prompt: Two.']);
    await terminal.say('Wrong.');

    await rewindWith(terminal, 'A wrong turn', 'Restore conversation');
    await terminal.sees(/❯\sA wrong turn\s+─/);
    await terminal.press('C-u');
    await terminal.seesNo(/❯\sA wrong turn\s+─/);
    await terminal.enter('/compact');
    await terminal.sees(/Summarised/);
    expect(carriedIn(await terminal.prompt('Four.'))).toEqual(['Prompt: One.', 'Prompt: Two.', 'Prompt: Three.']);
  });
});

test("holds what a forked subagent inherited, and does not call its task the user's", async () => {
  let [calls, isSummarised, hasForked, afterSummary] = [0, false, false, undefined];
  const use = (name, input) => [{ type: 'tool_use', id: `toolu_${++calls}`, name, input }];
  const api = await messagesApi(({ request, answer }) => {
    if (asksForSummary(request)) {
      isSummarised = true;
      return answer(EMPTY_SUMMARY);
    }
    if (!JSON.stringify(request.messages).includes('fork-boilerplate')) {
      const isFirst = !hasForked;
      hasForked = true;
      return answer(isFirst ? use('Agent', { description: 'Look', prompt: 'Look.', subagent_type: 'fork' }) : 'Done.');
    }
    if (!isSummarised && calls < 40) return answer(use('Bash', { command: 'sleep 0.05' }), sized(330_000));
    afterSummary ??= request;
    return answer('Looked.');
  });
  const args = ['--permission-mode', 'manual', '--allowedTools', 'Bash', 'Agent'];
  await oneShot(sandbox(), api, 'Never touch vendor/.', args, { CLAUDE_CODE_FORK_SUBAGENT: '1' }).finally(api.close);
  expect(carriedIn(afterSummary)).toEqual([
    'Prompt: Never touch vendor/.',
    expect.stringMatching(/^Task from the calling agent: .*Look\.$/),
  ]);
});

test('a summary that was refused is not tried again by each `-p --continue`', async () => {
  const box = sandbox();
  let [runs, summaries] = [0, 0];
  const api = await messagesApi(({ request, answer }) => {
    if (!asksForSummary(request)) return answer('Done.', runs > 0 ? sized(330_000) : undefined);
    summaries++;
    return answer([], { stopReason: 'refusal' });
  });
  for (; runs < 11; runs++) await oneShot(box, api, `Step ${runs}.`, runs > 0 ? ['--continue'] : []);
  api.close();
  expect(summaries).toBe(1);
});
