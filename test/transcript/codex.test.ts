import { expect, test } from 'vitest';
import { isCut, uncut } from '../../src/transcript/codex.ts';

const file = 'one\ntwo\nthree\nfour\n';
const cut = (start: string, end: string, lineCount = 4) =>
  `Warning: truncated output (original token count: 9)\nTotal output lines: ${lineCount}\n\n${start}…3 tokens truncated…${end}`;

test('a file that only mentions a cut is not one', () => {
  expect(isCut(`// ${cut('one', 'four\n')}`)).toBe(false);
  expect(isCut(cut('one', 'four\n'))).toBe(true);
});

test('a cut output is the files whose start, end and length it has', () => {
  expect(uncut(cut('one\nt', 'ur\n'), [file])).toBe(file);
  expect(uncut(cut('one\nt', 'ur\n', 8), [file, file])).toBe(file + file);
  expect(uncut(cut('     1\to', '4\tfour\n'), [file])).toContain('     3\tthree\n');
});

test.each([
  ['another start', cut('One', 'four\n'), [file]],
  ['another end', cut('one', 'five\n'), [file]],
  ['another length', cut('one', 'four\n', 5), [file]],
  ['a file that cannot be read', cut('one', 'four\n'), [file, undefined]],
])('a cut output with %s is not taken for the file', (_name, output, files) => {
  expect(uncut(output, files)).toBeUndefined();
});
