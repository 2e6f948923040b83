import { planPrune } from '../../../src/levers/shed/prune.ts';
import { numbered } from '../../../src/transcript/result-frame.ts';

export const bulk = (name = 'x', lineCount = 100) =>
  Array.from({ length: lineCount }, (_, n) => `${name} line ${n + 1} of some old text\n`).join('');

let count = 0;

/** A call of the first request, which the host can rebuild. */
export const call = (tool, input, text, more = {}) => ({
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
export const planOf = (...calls) =>
  planPrune(calls, 20, (_, part, isFull) => `${isFull ? '~/full/' : ''}archive/${part}`);
