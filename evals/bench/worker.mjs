// What delegation costs besides the files and the question: node evals/bench/worker.mjs [ROUNDS]
import { rmSync } from 'node:fs';
import { hosts, moduleHost, withClaude } from '../harness/claude.mjs';
import { bigSource } from '../harness/samples.mjs';
import { sandbox } from '../harness/sandbox.mjs';
import { clients, promptOf, standingBytes, withWorker } from '../harness/worker.mjs';

const ROUNDS = Number(process.argv[2] ?? 11);
/** No tokeniser runs offline. English takes about four bytes a token, so this errs on the high side. */
const BYTES_PER_TOKEN = 3;
const SOURCE = bigSource();
const QUESTION = 'What is mixed?';

const worker = ({ answer }) => answer("- `'note-45-3'`");
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);

function overheadRow(name, request, limit) {
  const bytes = Buffer.byteLength(promptOf(request)) - SOURCE.length - QUESTION.length;
  row(`Request overhead, ${name}`, `${bytes} bytes, about ${Math.ceil(bytes / BYTES_PER_TOKEN)} tokens`, limit);
}

const box = sandbox({ 'big.ts': SOURCE });
const times = { auto: [], claude: [], cached: [] };
/** Both transports serve the same tool in the same session, in turns, from the tool call to the next request. */
const session = await withClaude(moduleHost, box, { worker }, async (claude) => {
  async function timed(question) {
    const { ms, text } = await claude.call('mcp__shunt__read', { question, paths: ['big.ts'] });
    if (!text.includes('(big.ts:905)')) throw new Error(text);
    return ms;
  }
  await timed(QUESTION);
  for (let round = 0; round < ROUNDS; round++) {
    for (const transport of ['auto', 'claude']) {
      box.configure({ transport, claude_bin: moduleHost.bin });
      times[transport].push(await timed(`${QUESTION} ${transport} ${round}`));
    }
    times.cached.push(await timed(QUESTION));
  }
});

row('Measure', 'Result', 'Target');
row('---', '---', '---');
overheadRow('in-process', session.workerRequests[0], '200 tokens');
for (const client of clients) {
  const own = sandbox({ 'big.ts': SOURCE });
  await withWorker(client, own, worker, async ({ shunt, exchanges }) => {
    await shunt(['read', '--question', QUESTION, '--paths', 'big.ts']);
    overheadRow(
      client.name,
      exchanges[0].request,
      { anthropic: '200 tokens', claude: '800 tokens' }[client.transport] ?? 'none',
    );
  });
  rmSync(own.root, { recursive: true });
}
for (const host of hosts)
  row(
    `Added to each main request, Claude Code ${host.version}`,
    `${(await standingBytes(host)).addedBytes} bytes`,
    'under 900',
  );
const [inProcess, spawned, cached] = [times.auto, times.claude, times.cached].map((each) => Math.round(median(each)));
const share = Math.round((100 * inProcess) / spawned);
row(
  `One call in-process and by \`claude -p\`, median of ${ROUNDS}`,
  `${inProcess} ms and ${spawned} ms: ${share}%`,
  'under 50%',
);
row('A cached answer', `${cached} ms, ${session.workerRequests.length - 1 - 2 * ROUNDS} requests`, 'no request');
rmSync(box.root, { recursive: true });
