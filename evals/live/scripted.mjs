import { randomUUID } from 'node:crypto';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { moduleHost } from '../harness/claude.mjs';
import { messagesApi, textOf } from '../harness/messages-api.mjs';
import { pluginRoot, sandbox } from '../harness/sandbox.mjs';
import { PROJECTS } from './projects.mjs';

/** The first line of the task's prompt, as it stands inside a request's JSON. */
function openingOf(task) {
  const definition = readFileSync(join(pluginRoot, 'evals/live/cases', task, 'case.yaml'), 'utf8');
  return JSON.stringify(definition.match(/prompt: \|\s+(.*)/)[1]).slice(1, -1);
}

/**
 * Runs the comparison once in each arm on the real host, with `scripts` (see solutions.mjs) in the model's place.
 * A task with no script gets no work done. `shown` holds each run's task, its count of requests, and the tool
 * results that reached the API.
 */
export async function compareScripted(scripts, args = []) {
  const shown = [];
  const runsByCall = new Map();

  function start(messages) {
    const task = Object.keys(PROJECTS).find((name) => JSON.stringify(messages).includes(openingOf(name)));
    const record = { task, texts: [], requestCount: 0 };
    shown.push(record);
    return { record, steps: scripts[task]?.() ?? [].values(), ids: [] };
  }

  function reply({ messages }) {
    const results = messages.flatMap(({ content }) => content).filter(({ type }) => type === 'tool_result');
    const run = runsByCall.get(results[0]?.tool_use_id) ?? start(messages);
    const texts = run.ids.map((id) => textOf(results.find(({ tool_use_id }) => tool_use_id === id).content));
    run.record.texts.push(...texts);
    run.record.requestCount++;
    const { done, value } = run.steps.next(texts);
    if (done) return value ?? 'Done.';
    const uses = value.map(([name, input]) => ({ type: 'tool_use', id: `toolu_${randomUUID()}`, name, input }));
    run.ids = uses.map(({ id }) => id);
    for (const id of run.ids) runsByCall.set(id, run);
    return uses;
  }

  const faults = [];
  const api = await messagesApi(({ request, answer }) => {
    try {
      answer(reply(request));
    } catch (error) {
      faults.push(error.stack);
      answer('The script failed.');
    }
  });
  const box = sandbox();
  symlinkSync(moduleHost.bin, join(box.bin, 'claude'));
  const command = [join(pluginRoot, 'evals/live/compare.mjs'), '--trust-plugin', '--runs', '1', '-j', '2', ...args];
  const ended = await box.exec(process.execPath, command, { env: api.env }).finally(api.close);
  const resultPath = ended.stdout.match(/^Every run: (.*)/m)?.[1];
  if (!resultPath) throw new Error(`The comparison gave no result: ${ended.stderr}`);
  return { ...ended, ...JSON.parse(readFileSync(resultPath, 'utf8')), shown, faults };
}
