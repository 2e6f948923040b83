import { expect, test } from 'vitest';
import { sandbox } from '../../evals/harness/sandbox.mjs';
import { cacheAt } from '../../src/cost/cache.ts';
import { firstRequest, recentRequests, transcriptOf } from '../../src/transcript/claude.ts';
import { recording } from '../report/recording.ts';

const saved = (transcript, name = 's.jsonl') => sandbox().write(name, transcript.text());
const sizes = (requests) => requests.map(({ contextTokens }) => contextTokens);

test('recent requests start after the last compaction, and rows that it kept are not among them', () => {
  const transcript = recording().reply({ write: 1000 }).reply({ write: 2000 });
  const kept = transcript.rows.slice(-2);
  transcript.compact().rows.push(...kept);
  const path = saved(transcript.reply({ write: 300 }).reply({ read: 300, write: 100 }));
  expect(sizes(recentRequests(path))).toEqual([300, 400]);
  expect(firstRequest(path)).toMatchObject({ contextTokens: 1000, outputTokens: 100 });
});

test("a subagent's rows count in its own file only, and a missing file has no requests", () => {
  const agent = recording({ extra: { isSidechain: true } }).reply({ write: 500 });
  expect(sizes(recentRequests(saved(agent, transcriptOf('s.jsonl', 'x'))))).toEqual([500]);
  expect(recentRequests(saved(agent))).toEqual([]);
  expect([recentRequests('gone.jsonl'), firstRequest('gone.jsonl')]).toEqual([[], undefined]);
});

test('thinking is the output less what is visible, in an answer that has any', () => {
  const words = { type: 'text', text: 'x'.repeat(295) };
  const transcript = recording()
    .reply({ write: 500, output: 900 }, [{ type: 'thinking', thinking: '' }, words])
    .reply({ write: 500, output: 900 }, [words]);
  expect(recentRequests(saved(transcript)).map(({ thinkingTokens }) => thinkingTokens)).toEqual([800, 0]);
});

test("the latest write decides the cache's life", () => {
  const transcript = recording().reply({ write: 500, isHour: true }).reply({ read: 500 });
  const isColdAfter = (minutes) =>
    cacheAt(transcript.now() + minutes * 60_000, recentRequests(saved(transcript)).at(-1)).isCold;
  expect([isColdAfter(59), isColdAfter(61)]).toEqual([false, true]);
  transcript.reply({ read: 500, write: 100 });
  expect([isColdAfter(4), isColdAfter(6)]).toEqual([false, true]);
});
