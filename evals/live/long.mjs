// Runs the long tasks with and without shunt on the login of the `claude` on PATH, and compares the arms.
//   node evals/live/long.mjs [--runs 3] [--model sonnet] [--case early-result]
// `claude plugin eval` cannot run these: it takes one prompt, and denies the model the archive's folder.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { LONG_TASKS, PRUNE } from './long-tasks.mjs';

const options = { runs: { type: 'string', default: '3' }, model: { type: 'string' }, case: { type: 'string' } };
const { values } = parseArgs({ options });
const plugin = fileURLToPath(new URL('../..', import.meta.url));

async function run({ files, prompts, passes }, hasShunt) {
  const root = mkdtempSync(join(tmpdir(), 'shunt-long-'));
  const project = join(root, 'project');
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(project, path)), { recursive: true });
    writeFileSync(join(project, path), content);
  }
  // The user's own settings are left out, since they may install shunt.
  const args = ['-p', '--input-format', 'stream-json', '--output-format', 'stream-json', '--verbose'];
  args.push('--setting-sources', 'project', '--permission-mode', 'acceptEdits');
  args.push(...(values.model ? ['--model', values.model] : []), ...(hasShunt ? ['--plugin-dir', plugin] : []));
  args.push('--allowedTools', 'Bash(node bin/migrate.js)');
  const env = { ...process.env, SHUNT_STATE_DIR: join(root, 'state'), SHUNT_SHED: 'auto' };
  const host = spawn('claude', args, { cwd: project, env, stdio: ['pipe', 'pipe', 'inherit'] });
  const queue = prompts.filter((prompt) => hasShunt || prompt !== PRUNE);
  const sendNext = () =>
    queue.length > 0
      ? host.stdin.write(`${JSON.stringify({ type: 'user', message: { role: 'user', content: queue.shift() } })}\n`)
      : host.stdin.end();
  let last = {};
  createInterface(host.stdout).on('line', (line) => {
    const event = JSON.parse(line);
    if (event.type !== 'result') return;
    last = event;
    // A prune ends twice: once for the command, and once for its compaction.
    if (!event.result?.includes('The shed follows')) sendNext();
  });
  await once(host, 'spawn');
  sendNext();
  await once(host, 'close');
  const isPassed = passes(last.result ?? '', project);
  rmSync(root, { recursive: true });
  return { isPassed, usd: last.total_cost_usd ?? 0, isError: queue.length > 0 || last.is_error === true };
}

const names = Object.keys(LONG_TASKS).filter((name) => name === (values.case ?? name));
if (names.length === 0) throw new Error(`Name one of these tasks: ${Object.keys(LONG_TASKS).join(', ')}.`);
console.log('| Task | Arm | Passed | Mean cost | Errors |\n| --- | --- | --- | --- | --- |');
for (const name of names) {
  for (const arm of ['with', 'without']) {
    const runs = [];
    for (let count = 0; count < Number(values.runs); count++) runs.push(await run(LONG_TASKS[name], arm === 'with'));
    const total = (key) => runs.reduce((sum, each) => sum + Number(each[key]), 0);
    const cost = `$${(total('usd') / runs.length).toFixed(2)}`;
    console.log(`| ${name} | ${arm} | ${total('isPassed')}/${runs.length} | ${cost} | ${total('isError')} |`);
    if (total('isError') > 0) process.exitCode = 1;
  }
}
