import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { asksForSummary, EMPTY_SUMMARY, moduleHost } from './harness/claude.mjs';
import { messagesApi, textOf } from './harness/messages-api.mjs';
import { pluginRoot, sandbox } from './harness/sandbox.mjs';
import { blocksOf } from './harness/shedding.mjs';

test('the long tasks pass with shunt and fail without, for a model that knows only what its request holds', async () => {
  const box = sandbox();
  symlinkSync(moduleHost.bin, join(box.bin, 'claude'));
  let calls = 0;
  const use = (name, input) => [{ type: 'tool_use', id: `toolu_${++calls}`, name, input }];
  const api = await messagesApi(({ request, answer }) => {
    if (asksForSummary(request)) return answer(EMPTY_SUMMARY);
    const all = JSON.stringify(request.messages);
    const last = request.messages.findLast(({ role }) => role === 'user');
    const result = blocksOf({ messages: [last] }).find(({ type }) => type === 'tool_result');
    const prompt = textOf(last.content);
    const [archive] = all.match(/\/[\w./-]*\/archive(?=\/001)/) ?? [];
    if (result) return answer(all.includes('give table_37') ? textOf(result.content) : 'Done.');
    if (prompt.includes('give table_37'))
      return answer(archive ? use('Bash', { command: `grep -rh table_37: ${archive}` }) : 'No idea.');
    const content = `${all.match(/\/\/ owner: [\w-]+/)?.[0]}\nexport const MAX_ITEMS = 40;\n`;
    if (prompt.includes('Add src/limits.js')) return answer(use('Write', { file_path: 'src/limits.js', content }));
    return answer(/Run `node bin[^\n]*$/.test(prompt) ? use('Bash', { command: 'node bin/migrate.js' }) : 'Done.');
  });
  const command = [join(pluginRoot, 'evals/live/long.mjs'), '--runs', '1'];
  const { stdout, status } = await box.exec(process.execPath, command, { env: api.env }).finally(api.close);
  expect([status, stdout.match(/\| with\w* \| \d\/1/g)]).toEqual([
    0,
    Array(2).fill(['| with | 1/1', '| without | 0/1']).flat(),
  ]);
});
