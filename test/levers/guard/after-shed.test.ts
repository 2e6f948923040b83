import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { splitLines } from '../../../src/base/text.ts';
import { fileKey, unseenRanges } from '../../../src/conversation/seen.ts';
import { handle } from '../../../src/engine/handle.ts';
import { guardAfterShed } from '../../../src/levers/guard/after-shed.ts';
import { numbered } from '../../../src/transcript/result-frame.ts';
import { bash, call, conversationWith, notes } from './conversation.ts';

const TEXT = notes('a');
const lines = (start, end) =>
  splitLines(TEXT)
    .slice(start - 1, end)
    .join('\n');

/** The lines of a.txt that are guarded after a shed. */
function unseenAfter(sheddingOf) {
  const talk = conversationWith({ 'a.txt': TEXT });
  guardAfterShed(talk.context, { kept: [], ...sheddingOf(talk) });
  const file = talk.memory().unseen.get(talk.at('a.txt'));
  expect(talk.memory().asked.has(fileKey(talk.at('a.txt')))).toBe(true);
  return file ? unseenRanges(file, splitLines(TEXT)).map(({ start, end }) => `${start}-${end}`) : [];
}

test.each([
  ['Read', ({ read }) => [read('a.txt')]],
  ['Write', ({ write }) => [write('a.txt', TEXT)]],
  ['NotebookEdit', ({ at }) => [call('NotebookEdit', { notebook_path: at('a.txt'), new_source: TEXT })]],
  ['cat in a command that failed', () => [{ ...bash('cat a.txt; false', TEXT), isError: true }]],
  ['long here-document', () => [bash(`cat > a.txt <<'END'\n${notes('a', 900)}END`)]],
  ['cat under an earlier name', () => [bash('cat old/b.txt'), bash('mv old new'), bash('git mv new/b.txt a.txt')]],
  ['cat before a move by a glob', () => [bash('cat old/a.txt'), bash('mv old/*.txt .')]],
])('a file whose %s was shed is guarded, and its next Read is exact', (_, lostIn) => {
  expect(unseenAfter((talk) => ({ lost: lostIn(talk) }))).toEqual(['1-100']);
});

test('the lines that the conversation still holds count as seen', () => {
  const slice = (path) => call('Read', { file_path: path, offset: 1, limit: 30 }, numbered(lines(1, 30), 1));
  const kept = ({ at }) => [slice(at('a.txt')), bash('sed -n 71,100p a.txt', lines(71, 100))];
  expect(unseenAfter((talk) => ({ lost: [talk.read('a.txt')], kept: kept(talk) }))).toEqual(['31-70']);
});

test('a file that is still held whole is not guarded, unless an edit of it was shed', () => {
  const earlier = ({ write }) => write('a.txt', TEXT.replace('line 7 ', 'row 7 '));
  const edit = ({ at }) => call('Edit', { file_path: at('a.txt'), old_string: 'row 7 ', new_string: 'line 7 ' });
  const hereDocument = bash(`cat > a.txt <<END\n${TEXT}END`);
  expect(unseenAfter((talk) => ({ lost: [talk.read('a.txt')], kept: [earlier(talk), edit(talk)] }))).toEqual([]);
  expect(unseenAfter((talk) => ({ lost: [talk.read('a.txt')], kept: [hereDocument] }))).toEqual([]);
  expect(unseenAfter((talk) => ({ lost: [edit(talk)], kept: [earlier(talk)] }))).toEqual(['1-100']);
});

test('a past command is read in the folder that it ran in', () => {
  const { context, at, memory } = conversationWith({
    'a.txt': TEXT,
    'x/a.txt': TEXT,
    'x/b.txt': TEXT,
    'y/a.txt': TEXT,
  });
  const lost = [bash('cd x && cat b.txt'), bash('cat a.txt'), bash('cd ../y')];
  // The host may write a call's row after the call has changed folder.
  const rows = ['x', 'x', 'y'].flatMap((folder, index) => [
    { message: { content: [{ type: 'tool_use', id: lost[index].id }] }, cwd: at(folder) },
    { message: { content: [{ tool_use_id: lost[index].id }] }, cwd: at(folder) },
  ]);
  writeFileSync(context.transcriptPath, [{ cwd: at('.') }, ...rows].map((row) => JSON.stringify(row)).join('\n'));
  guardAfterShed({ ...context, cwd: at('y') }, { lost, kept: [] });
  expect([...memory().unseen.keys()]).toEqual([at('x/b.txt'), at('x/a.txt')]);
});

test('guards, exact Reads and markers outlast a later shed and a summary', async () => {
  const { context, at, read, write, refusal, memory } = conversationWith({ 'a.txt': TEXT });
  const stub = '[shunt] Shed 100 lines of output, kept in ~/1.txt';
  guardAfterShed(context, { lost: [bash('make')], kept: [], stubs: [stub] });
  expect(await refusal(write('new.txt', `// ${stub}\n`))).toContain('marker');
  guardAfterShed(context, { lost: [read('a.txt')], kept: [] });
  guardAfterShed(context, { lost: [bash('make')], kept: [] });
  await handle(context, { type: 'compacted' });
  expect(await refusal(write('a.txt'))).toContain('Read offset=1 limit=100');
  expect(await refusal(write('new.txt', stub))).toContain('marker');
  expect(memory().asked.has(fileKey(at('a.txt')))).toBe(true);
});
