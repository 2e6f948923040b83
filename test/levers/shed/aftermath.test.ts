import { expect, test } from 'vitest';
import { splitLines } from '../../../src/base/text.ts';
import { emptyMemory, remember } from '../../../src/conversation/memory.ts';
import { fileKey, unseenRanges } from '../../../src/conversation/seen.ts';
import { filterOf } from '../../../src/engine/filter.ts';
import { markerFingerprint, refuseMarker } from '../../../src/levers/guard/refusals.ts';
import { factsAfter, markersOf } from '../../../src/levers/shed/aftermath.ts';
import { numbered } from '../../../src/transcript/result-frame.ts';
import { workspaceWith } from '../../workspaces.ts';
import { bash, bulk, call, planOf, read, write } from './calls.ts';

const PATH = '/project/a.txt';
const TEXT = bulk('a');
const RECENT = { request: 19 };
const workspace = workspaceWith({ files: { [PATH]: TEXT } });
const lines = (start, end) =>
  splitLines(TEXT)
    .slice(start - 1, end)
    .join('\n');
const slice = (start, end, more) =>
  call('Read', { file_path: PATH, offset: start, limit: end - start + 1 }, numbered(lines(start, end), start), more);

const memoryAfter = (...calls) =>
  remember(emptyMemory(), factsAfter(calls, planOf(...calls), emptyMemory(), workspace));

function unseenAfter(...calls) {
  const file = memoryAfter(...calls).unseen.get(PATH);
  return file ? unseenRanges(file, splitLines(TEXT)).map(({ start, end }) => `${start}-${end}`) : [];
}

test.each([
  ['Read', read(PATH, TEXT)],
  ['slice', slice(1, 60)],
  ['cat', bash('cat a.txt', TEXT)],
  ['Write', write(PATH, TEXT)],
  ['here-document over 16 KB', bash(`cat > a.txt <<'END'\n${bulk('a', 900)}END`, '')],
])('a file whose %s was shed is unseen, and its next Read is exact', (_, shed) => {
  expect(unseenAfter(shed)).toEqual(['1-100']);
  expect(memoryAfter(shed).asked.has(fileKey(PATH))).toBe(true);
});

test('the lines that the conversation still holds count as seen', () => {
  const held = [slice(1, 30, RECENT), bash('sed -n 71,100p a.txt', lines(71, 100), RECENT)];
  expect(unseenAfter(read(PATH, TEXT), ...held)).toEqual(['31-70']);
});

test('a file that is still held whole is not guarded, even if it was edited since', () => {
  expect(unseenAfter(read(PATH, TEXT), read(PATH, bulk('earlier'), RECENT))).toEqual([]);
  expect(unseenAfter(read(PATH, TEXT), write(PATH, TEXT, RECENT))).toEqual([]);
});

test('a whole Read no longer counts once an Edit after it was shed', () => {
  const edit = call('Edit', { file_path: PATH, old_string: 'x', new_string: TEXT }, 'Done.', { request: 1 });
  expect(unseenAfter(read(PATH, 'x\n'), edit)).toEqual(['1-100']);
});

test('no stub may be written into a file, nor one that the model made up after an input', () => {
  const plan = planOf(bash('make'), write(PATH));
  const markers = new Set(markersOf(plan).map(markerFingerprint));
  const madeUp = plan.inputs[0].input.content.replace(/\n.*/, '\n12 lines, kept in ~/other.txt');
  for (const text of [plan.results[0].stub.text, madeUp])
    expect(refuseMarker(text, '', markers)).toContain('Not written');
  expect(filterOf(workspace.settings, memoryAfter(bash('make'))).hasViews).toBe(true);
});
