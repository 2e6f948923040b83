import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { sandbox } from '../../../evals/harness/sandbox.mjs';
import { loadSettings } from '../../../src/config/settings.ts';
import { bookLoaded, deferTools } from '../../../src/levers/lean/defer.ts';
import { noteUse } from '../../../src/levers/lean/recent-use.ts';
import { withUses } from '../../../src/levers/lean/tools.ts';

const DAY_MS = 86_400_000;
const TOOLS = ['Workflow', 'ScheduleWakeup', 'ReportFindings'];

function conversation(settings = {}) {
  const box = sandbox();
  vi.stubEnv('CLAUDE_CONFIG_DIR', join(box.home, '.claude'));
  const context = {
    front: 'module',
    session: 'one',
    tools: ['Read', ...TOOLS],
    settings: { ...loadSettings(box.env).settings, ...settings },
  };
  const kept = (firstPrompt = 'Hello.') => {
    const deferred = deferTools(context, { firstPrompt });
    return TOOLS.filter((tool) => !deferred.includes(tool));
  };
  return { box, context, kept };
}

afterEach(() => vi.unstubAllEnvs());

test.each([
  ['Fix the release workflow and upload the build artifact.', []],
  ['Workflow runs are slow. Why does the for loop in src/loop.ts hang?', []],
  ['ultracode: audit the parser', ['Workflow']],
  ['Use a workflow for this.', ['Workflow']],
  ['/loop check the deploy', ['ScheduleWakeup']],
  ['/audit\nCall ReportFindings with what you find.', ['ReportFindings']],
])('"%s" keeps %j in front', (prompt, tools) => {
  expect(conversation().kept(prompt)).toEqual(tools);
});

test.each([{ defer_tools: false }, { disabled: true }, { dry_run: true }])(
  'with %j nothing is deferred',
  (settings) => {
    const { box, kept } = conversation(settings);
    expect(kept()).toEqual(TOOLS);
    expect(box.ledger()).toEqual([]);
  },
);

test('a tool stays in front for two weeks after a call', () => {
  const { box, kept } = conversation();
  noteUse(box.stateDir, 'Workflow', Date.now() - 13 * DAY_MS);
  noteUse(box.stateDir, 'ScheduleWakeup', Date.now() - 15 * DAY_MS);
  expect(kept()).toEqual(['Workflow']);
});

test('a new install learns from calls in recent transcripts, and not from old ones or from mentions', () => {
  const { box, kept } = conversation();
  const call = (name: string) => JSON.stringify({ type: 'tool_use', id: 'a', name, input: {} });
  const transcript = (name: string, text: string) => box.write(join(box.home, '.claude/projects/shop', name), text);
  transcript('recent.jsonl', `${call('Workflow')}\n${JSON.stringify({ text: call('ReportFindings') })}`);
  const longAgo = new Date(Date.now() - 20 * DAY_MS);
  utimesSync(transcript('old.jsonl', call('ScheduleWakeup')), longAgo, longAgo);
  expect(kept()).toEqual(['Workflow']);
});

test('a resumed conversation that began without shunt defers nothing', () => {
  expect(deferTools(conversation().context, { announced: [] })).toEqual([]);
});

test('tools that one search loads are charged one request', () => {
  const { box, context } = conversation();
  bookLoaded({ ...context, contextTokens: 900 }, TOOLS);
  expect(box.ledger('tool-loaded').map(({ contextTokens }) => contextTokens)).toEqual([900, 0, 0]);
});

test.each([
  'The following deferred tools are now available via ToolSearch:\nmcp__shop__list',
  'The following deferred tools are no longer available:\nWorkflow',
])('a later notice that offers none of them is left alone', (notice) => {
  expect(withUses(notice, TOOLS, false)).toBe(notice);
});
