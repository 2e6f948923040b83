import { expect, test } from 'vitest';
import { asksForSummary, EMPTY_SUMMARY, moduleHost } from './harness/claude.mjs';
import { messagesApi } from './harness/messages-api.mjs';
import { pluginRoot, sandbox } from './harness/sandbox.mjs';
import { blocksOf, sized, staleThinkingIn, thinkingFor } from './harness/shedding.mjs';

const STEPS = 30;
/** The third is large enough for the lowered window, and under shunt's floor. */
const SIZES = { 'Task one.': 330_000, 'Task two.': 330_000, 'Task three.': 120_000 };

test('parallel subagents under -p are each summarised when due, with their own task carried, and no other loop is', async () => {
  const box = sandbox();
  const [steps, summarised, lastRequests] = [{}, [], {}];
  let calls = 0;
  const use = (name, input) => ({ type: 'tool_use', id: `toolu_${++calls}`, name, input });
  const api = await messagesApi(({ request, answer }) => {
    const text = JSON.stringify(request.messages);
    const loop = text.includes('Start three.') ? 'main' : Object.keys(SIZES).find((task) => text.includes(task));
    if (asksForSummary(request)) return summarised.push(loop) && answer(EMPTY_SUMMARY);
    lastRequests[loop] = request;
    steps[loop] = (steps[loop] ?? 0) + 1;
    if (loop === 'main') {
      const start = (prompt) =>
        use('Agent', { description: 'Work', prompt, subagent_type: 'general-purpose', run_in_background: false });
      const window = use('Bash', { command: 'printenv CLAUDE_CODE_AUTO_COMPACT_WINDOW' });
      return answer([Object.keys(SIZES).map(start), [window]][steps.main - 1] ?? 'All done.');
    }
    if (steps[loop] > STEPS) return answer('Done.');
    const size = steps[loop] > 1 && !summarised.includes(loop) ? sized(SIZES[loop]) : undefined;
    return answer([thinkingFor(request), use('Bash', { command: 'sleep 0.05' })], size);
  });
  const args = [
    '-p',
    'Start three.',
    '--model',
    'opus',
    '--plugin-dir',
    pluginRoot,
    '--permission-mode',
    'manual',
    '--allowedTools',
    'Bash',
    'Agent',
  ];
  const env = { ...api.env, CLAUDE_CODE_AUTO_COMPACT_WINDOW: '500000' };
  const run = await box.exec(moduleHost.bin, args, { env }).finally(api.close);

  expect([run.stdout, summarised.sort()]).toEqual(['All done.\n', ['Task one.', 'Task two.']]);
  expect(Object.keys(SIZES).map((task) => steps[task])).toEqual(Array(3).fill(STEPS + 1));
  expect(JSON.stringify(lastRequests['Task two.'])).toMatch(/Carried past the summary.*Task two/);
  expect(blocksOf(lastRequests.main).findLast(({ tool_use_id }) => tool_use_id).content).toBe('500000');
  expect([box.ledger('fault'), Object.values(lastRequests).flatMap(staleThinkingIn)]).toEqual([[], []]);
});
