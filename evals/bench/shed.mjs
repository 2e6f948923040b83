// Times the shipped hook script as it plans a 500,000-token conversation and keeps its originals.
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pluginRoot, sandbox } from '../harness/sandbox.mjs';
import { notes } from '../harness/shedding.mjs';

const TOKENS = 500_000;
const BYTES_PER_TOKEN = 2.2;
const RUNS = 5;
const REPORT_CPU = `data:text/javascript,process.on('exit',()=>console.error(JSON.stringify(process.cpuUsage())))`;

/** Reads, shell slices, logs, Writes and here-documents in turn, each of its own file and `lineCount` lines. */
function callsIn(box, lineCount) {
  const calls = [];
  for (let n = 0, bytes = 0; bytes < TOKENS * BYTES_PER_TOKEN; n++) {
    const content = notes(`file${n}`, lineCount);
    const file_path = box.write(`file${n}.txt`, content);
    const numbered = content.split('\n').map((line, index) => `${index + 1}\t${line}`);
    const [tool, input, text] = [
      ['Read', { file_path }, numbered.join('\n')],
      ['Bash', { command: `sed -n 1,${lineCount}p file${n}.txt` }, content],
      ['Bash', { command: `make target${n} 2>&1 | tail -n 400` }, content],
      ['Write', { file_path, content }, 'Written.'],
      ['Bash', { command: `cat > file${n}.txt <<'END'\n${content}END` }, ''],
    ][n % 5];
    calls.push({
      id: `call${n}`,
      tool,
      input,
      text,
      isError: false,
      request: n,
      canRebuildResult: true,
      canRebuildInput: true,
    });
    bytes += content.length;
  }
  return calls;
}

async function measure(lineCount) {
  const box = sandbox();
  const calls = callsIn(box, lineCount);
  const conversation = { calls, requestCount: calls.length };
  const cache = { isWarm: false, expiresAt: 0, ttl: '5m' };
  const payload = { step: 'keep', occasion: 'asked', hostVersion: '2.1.358', cache, conversation };
  const [times, cpuTimes] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    const session = `session${run}`;
    const transcriptPath = join(box.home, `${session}.jsonl`);
    const place = { session, transcriptPath, cwd: box.project, project: box.project, contextTokens: TOKENS };
    const input = JSON.stringify({ place, event: { type: 'shed', payload } });
    const startedAt = performance.now();
    const args = ['--import', REPORT_CPU, join(pluginRoot, 'hooks/hook.mjs'), 'module'];
    const { stdout, stderr } = await box.exec(process.execPath, args, { input });
    times.push(Math.round(performance.now() - startedAt));
    const { user, system } = JSON.parse(stderr);
    cpuTimes.push(Math.round((user + system) / 1000));
    if (!JSON.parse(stdout.slice(stdout.indexOf('{'))).payload?.changes)
      throw new Error(`Nothing was shed: ${JSON.stringify(box.ledger('fault'))}`);
  }
  const keptCount = readdirSync(join(box.home, 'session0/tool-results/shunt')).length;
  rmSync(box.root, { recursive: true });
  const median = (values) => values.toSorted((first, second) => first - second)[RUNS >> 1];
  return `| ${calls.length} | ${keptCount} | ${median(times)} ms | ${median(cpuTimes)} ms |`;
}

console.log('| Calls in 500,000 tokens | Originals kept | Median time, with Node starting | CPU time |');
console.log('| --- | --- | --- | --- |');
for (const lineCount of [300, 60, 15]) console.log(await measure(lineCount));
