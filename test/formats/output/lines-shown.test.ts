import { expect, test } from 'vitest';
import { linesShown } from '../../../src/formats/output/lines-shown.ts';
import { workspaceWith } from '../../workspaces.ts';
import { numbered, ran } from './outputs.ts';

const text = '\none\n  two\n\nthree\nfour\n';
const workspace = workspaceWith({ files: { '/project/f': text } });
const rangesOf = (...call) => linesShown(ran(...call), workspace).map(({ range }) => `${range.start}-${range.end}`);

test.each([
  ['cat f', ['1-6'], text],
  ['cat -n f', ['1-6'], numbered(text)],
  ['nl f', ['1-6'], '       \n     1\tone\n     2\t  two\n       \n     3\tthree\n     4\tfour\n'],
  ['sed -n 3,4p f', ['3-4'], 'two'],
  ["sed -n '2p;5,99p' f", ['2-2', '5-6'], 'one\nthree\nfour'],
  ['make; tail -1 f', ['6-6'], 'built\nfour'],
  ['shunt cat f 2-3', ['2-3'], '2\tone\n3\t  two'],
  ['shunt cat f | head -2', ['1-2'], '1\t\n2\tone'],
])('%j showed lines %j', (command, ranges, printed) => expect(rangesOf(command, printed)).toEqual(ranges));

test.each([
  ['the file has changed since', 'cat f', text.replace('two', 'deux')],
  ['the host cut the middle out', 'cat f', 'one\n... [3 lines truncated] ...\nfour'],
  ['the output went into a file', 'cat f > g; cat h', text],
  ['the branch did not run', 'true || cat f', ''],
  ['a line was only partly printed', 'tail -1 f', 'fourteen'],
])('no line counts as shown where %s', (_, command, printed) => expect(rangesOf(command, printed)).toEqual([]));

test('no line counts as shown where the host showed only a preview', () => {
  expect(rangesOf('cat f', text, { savedPath: '/results/out.txt' })).toEqual([]);
});

test("the lines come with the file's absolute path", () => {
  expect(linesShown(ran('cd sub; tail -2 ../f', 'three\nfour'), workspace)).toEqual([
    { path: '/project/f', range: { start: 5, end: 6 }, lines: ['three', 'four'] },
  ]);
});
