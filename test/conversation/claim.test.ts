import { expect, test } from 'vitest';
import { sandbox } from '../../evals/harness/sandbox.mjs';
import { claim } from '../../src/conversation/claim.ts';

const event = { session_id: 's', hook_event_name: 'PostToolUse', tool_use_id: 'call' };

test('an event is claimed once, apart from the other events of its call and from the next turn', () => {
  const { stateDir } = sandbox();
  const events = [event, event, { ...event, hook_event_name: 'PreToolUse' }, { ...event, turn_id: 'next' }];
  expect(events.map((each) => claim(stateDir, each))).toEqual([true, false, true, true]);
});

test('an event with no id, or with nowhere to note the claim, is answered', () => {
  const box = sandbox({ file: '' });
  const start = { session_id: 's', hook_event_name: 'SessionStart' };
  expect([claim(box.stateDir, start), claim(box.stateDir, start)]).toEqual([true, true]);
  expect(claim(box.path('file'), event)).toBe(true);
});
