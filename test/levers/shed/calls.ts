import { ASSUMED_PRICE } from '../../../src/cost/prices.ts';
import { withFraming } from '../../../src/levers/shed/framing.ts';
import { planShed } from '../../../src/levers/shed/plan.ts';
import { numbered } from '../../../src/transcript/result-frame.ts';

export const KEEPING = { home: '/home/u', originalsDir: '/home/u/.claude/projects/p/s/tool-results/shunt' };

export const bulk = (name = 'x', lineCount = 100) =>
  Array.from({ length: lineCount }, (_, n) => `${name} line ${n + 1} of some old text\n`).join('');

let count = 0;

/** A call of the first request, which the host can rebuild. */
export const call = (tool, input, text, more = {}) =>
  withFraming({
    id: `call-${++count}`,
    tool,
    input,
    text,
    isError: false,
    request: 0,
    canRebuildResult: true,
    canRebuildInput: true,
    ...more,
  });

export const bash = (command, text = bulk(command), more = {}) => call('Bash', { command }, text, more);
export const read = (file_path, text = bulk(file_path), more = {}) =>
  call('Read', { file_path }, numbered(text, 1), more);
export const write = (file_path, content = bulk(file_path), more = {}) =>
  call('Write', { file_path, content }, 'Written.', more);

/** The plan for these calls, twenty requests into the conversation. */
export const planOf = (...calls) => planShed({ calls, requestCount: 20 }, ASSUMED_PRICE, KEEPING);
