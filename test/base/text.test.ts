import { expect, test } from 'vitest';
import { isAtLeast, listed } from '../../src/base/text.ts';

test.each([
  [[], ''],
  [['3 old results'], '3 old results'],
  [['3 old results', '2 inputs', 'the thinking'], '3 old results, 2 inputs and the thinking'],
  [['1,500 old results', '1,200 inputs'], '1,500 old results and 1,200 inputs'],
])('a list of %j reads "%s"', (words, sentence) => {
  expect(listed(words)).toBe(sentence);
});

test('versions are compared by their numbers', () => {
  const versions = ['2.1.99', '2.1.323', '2.1.1000', '2.10.0', '10.0.0', '2.0.400'];
  expect(versions.filter((version) => !isAtLeast(version, '2.1.323'))).toEqual(['2.1.99', '2.0.400']);
  expect([isAtLeast('20.0.0', '20'), isAtLeast('18.20.4', '20')]).toEqual([true, false]);
});
