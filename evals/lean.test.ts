import { describe, expect, test } from 'vitest';
import { commandHookHost, moduleHost, withClaude } from './harness/claude.mjs';
import { bigSource } from './harness/samples.mjs';
import { sandbox } from './harness/sandbox.mjs';
import { withTerminal } from './harness/terminal.mjs';

const RARE = ['Workflow', 'ScheduleWakeup', 'ReportFindings', 'ListAgents'];
const NARROW_AGENT = '---\nname: narrow\ndescription: Reads.\ntools: Read, ListAgents\n---\nRead.';

const bytesOf = (request) => Buffer.byteLength(JSON.stringify(request));
/** The tools that a request sends in full, ahead of its messages. */
const inFront = ({ tools }) => tools.filter((tool) => !tool.defer_loading);
const rareInFront = (request) => RARE.filter((rare) => inFront(request).some(({ name }) => name === rare));
/** A cache mark moves from request to request, and a lone text block is the same as its text. */
const unmarked = (value) =>
  JSON.stringify(value, (key, each) => {
    if (key === 'content' && typeof each === 'string') return [{ type: 'text', text: each }];
    return key === 'cache_control' ? undefined : each;
  });
const standingPart = (request) => unmarked([inFront(request), request.system.slice(1)]);

function expectOnePrefix(requests) {
  for (const [index, request] of requests.slice(1).entries()) {
    const { messages } = requests[index];
    expect(standingPart(request)).toBe(standingPart(requests[0]));
    expect(unmarked(request.messages.slice(0, messages.length))).toBe(unmarked(messages));
  }
}

describe('deferred tools', () => {
  test('the first request is a fifth smaller, and a thread keeps its prefix through loads, resumes and compaction', async () => {
    const box = sandbox();
    const [plain] = (await withClaude(moduleHost, box, { plugins: [] }, (claude) => claude.prompt('Hello.'))).requests;
    const first = await withClaude(moduleHost, box, {}, async (claude) => {
      await claude.prompt('Hello.');
      await claude.bash('true');
      await claude.call('ToolSearch', { query: 'select:ListAgents' });
      expect(claude.requests.at(-1).tools.map(({ name }) => name)).toContain('ListAgents');
      expect(await claude.call('ListAgents', {})).toMatchObject({
        isError: false,
        text: expect.stringContaining('No reachable agents'),
      });
    });
    const [opening] = first.requests;
    expect(bytesOf(opening)).toBeLessThan(0.8 * bytesOf(plain));
    expect(rareInFront(opening)).toEqual([]);
    for (const tool of RARE) expect(JSON.stringify(first.requests.at(-1).messages).split(`\\n${tool}`)).toHaveLength(2);
    const [{ deferredBytes }] = box.ledger('deferred');
    const definitions = bytesOf(plain.tools.filter(({ name }) => RARE.includes(name)));
    expect(deferredBytes).toBeLessThan(definitions);
    expect(deferredBytes).toBeGreaterThan(0.95 * definitions);
    expect(box.ledger('tool-loaded')).toMatchObject([{ tool: 'ListAgents', contextTokens: expect.any(Number) }]);

    // Neither the call just made nor a new setting changes a thread that has begun.
    box.configure({ defer_tools: false });
    await withClaude(moduleHost, box, { args: ['--resume', first.id] }, async (claude) => {
      await claude.prompt('Go on.');
      expectOnePrefix([...first.requests, ...claude.requests]);
      await claude.prompt('/compact');
      await claude.prompt('And now?');
      await claude.bash('true');
      expectOnePrefix(claude.requests.slice(-2));
      expect(standingPart(claude.requests.at(-1))).toBe(standingPart(opening));
      expect(JSON.stringify(claude.requests.at(-1).messages)).toContain('\\nWorkflow: run a');
    });
    box.configure({});
    await withClaude(moduleHost, box, { args: ['--resume', first.id, '--fork-session'] }, async (claude) => {
      const inFrontAfter = async (...prompts) => {
        for (const prompt of prompts) await claude.prompt(prompt);
        return rareInFront(claude.requests.at(-1));
      };
      expect(await inFrontAfter('Go on.')).toEqual([]);
      expect(await inFrontAfter('/clear', '/loop check the build')).toEqual(['ScheduleWakeup', 'ListAgents']);
    });
    expect(box.ledger('deferred').map(({ tools }) => tools.length)).toEqual([4, 4, 4, 2]);
    expect(box.ledger('fault')).toEqual([]);
  }, 120_000);

  test.each(['false', 'auto'])('with ENABLE_TOOL_SEARCH=%s nothing is deferred or booked', async (value) => {
    const box = sandbox();
    const options = { env: { ENABLE_TOOL_SEARCH: value } };
    const { requests } = await withClaude(moduleHost, box, options, (claude) => claude.prompt('Hello.'));
    expect(rareInFront(requests[0])).toEqual(RARE);
    expect(box.ledger('deferred')).toEqual([]);
  });
});

test.each([moduleHost, commandHookHost])(
  'on $version a subagent is offered only what its tools allow',
  async (host) => {
    const box = sandbox({ 'big.ts': bigSource(), '.claude/agents/narrow.md': NARROW_AGENT });
    await withClaude(host, box, {}, async (claude) => {
      const look = (type) =>
        claude.inSubagent(type, async () => [(await claude.read('big.ts')).text, claude.requests.at(-1)]);
      const [[explored, exploring], [narrowed, narrowing]] = [await look('Explore'), await look('narrow')];
      expect(explored).toMatch(/Map of big.ts.*A cheap model can answer/s);
      expect(narrowed).toContain('Map of big.ts');
      expect(narrowed).not.toContain('A cheap model');
      if (host !== moduleHost) return;
      expect([rareInFront(exploring), rareInFront(narrowing)]).toEqual([[], ['ListAgents']]);
      const ofSubagents = box.ledger('deferred').filter(({ agent }) => agent);
      expect(ofSubagents).toMatchObject([{ tools: ['ReportFindings', 'ListAgents'] }]);
    });
  },
);

test('at 80 columns a condensed call has its line, which the model never sees, and being off is said once', async () => {
  const deep = 'packages/storefront/src/features/checkout/payments/providers/big.ts';
  const box = sandbox({
    'big.ts': bigSource(),
    [deep]: bigSource(),
    'other.ts': bigSource(30),
    'small.ts': 'export {};\n',
  });
  const { requests } = await withTerminal(moduleHost, box, { columns: 80 }, async (terminal) => {
    await terminal.prompt('Look.');
    await terminal.calls(['big.ts', 'small.ts', deep].map((name) => ['Read', { file_path: box.path(name) }]));
    await terminal.bash('cat other.ts');
    await terminal.say('Looked.');
    const screen = await terminal.screen();
    const lines = screen.split('\n').filter((line) => line.includes('shunt: '));
    expect(lines).toHaveLength(3);
    for (const line of lines)
      expect(line.trimEnd()).toMatch(/^(?=.{1,80}$) +shunt: map of .*, 9\d% smaller \(\d+ KB → \d\.\d KB\)$/);
    expect(screen).toMatch(/Read 3 files.*\n +shunt: map of big.ts, .*\n +shunt: map of packages.*….*big.ts, /);

    await terminal.enter('/shunt off');
    await terminal.enter('/clear');
    await terminal.sees(/shunt.*Off, so nothing is being saved\. \/shunt on turns it on\./);
    expect(rareInFront(await terminal.prompt('Again.'))).toEqual(RARE);
    await terminal.say('Here.');
    expect((await terminal.screen()).split('nothing is being saved')).toHaveLength(2);
  });
  expect(JSON.stringify(requests)).not.toMatch(/% smaller|nothing is being saved/);
  await withTerminal(moduleHost, box, { columns: 80 }, async (terminal) => terminal.sees(/nothing is being saved/));
}, 120_000);
