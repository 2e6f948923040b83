// What delegation costs besides the files and the question: node evals/bench/worker.mjs [ROUNDS]
import { rmSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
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
let callCount = 0;
async function expectBooked(count) {
  do await setTimeout(100);
  while (box.ledger('worker').length < count);
}

const times = { auto: [], claude: [], cached: [], idle: [] };
/** Both transports serve the same tool in the same session, in turns, from the tool call to the next request. */
const session = await withClaude(moduleHost, box, { worker }, async (claude) => {
  async function timed(question) {
    const { ms, text } = await claude.call('mcp__shunt__read', { question, paths: ['big.ts'] });
    if (!text.includes('(big.ts:905)')) throw new Error(text);
    // The module books a call after it has answered. That must not count against the next one.
    await expectBooked(++callCount);
    return ms;
  }
  await timed(QUESTION);
  for (let round = 0; round < ROUNDS; round++) {
    for (const transport of ['auto', 'claude']) {
      box.configure({ transport, claude_bin: moduleHost.bin });
      times[transport].push(await timed(`${QUESTION} ${transport} ${round}`));
    }
    times.cached.push(await timed(QUESTION));
    times.idle.push((await claude.call('mcp__shunt__read', { question: '', paths: [] })).ms);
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
const [inProcess, spawned, cached, idle] = [times.auto, times.claude, times.cached, times.idle].map((each) =>
  Math.round(median(each)),
);
const against = (ms, otherMs) => `${ms} ms against ${otherMs} ms: ${Math.round((100 * ms) / otherMs)}%`;
row(
  `In-process against \`claude -p\`, tool call to next request, median of ${ROUNDS}`,
  against(inProcess, spawned),
  'under 50%',
);
row(
  `The same without the ${idle} ms that the host takes for a call that does nothing`,
  against(inProcess - idle, spawned - idle),
  'under 50%',
);
row('A cached answer', `${cached} ms, ${session.workerRequests.length - 1 - 2 * ROUNDS} requests`, 'no request');
rmSync(box.root, { recursive: true });
