import { expect, test } from 'vitest';
import { listed } from '../../src/base/text.ts';

test.each([
  [[], ''],
  [['3 old results'], '3 old results'],
  [['3 old results', '2 inputs', 'the thinking'], '3 old results, 2 inputs and the thinking'],
  [['1,500 old results', '1,200 inputs'], '1,500 old results and 1,200 inputs'],
])('a list of %j reads "%s"', (words, sentence) => {
  expect(listed(words)).toBe(sentence);
});
