import { expect, test } from 'vitest';
import { times, viewOf } from './samples.ts';

const HEADER = 'id,item,price';
const ROWS = times(400, (id) => `${id},tea,3.50`);
const summaryOf = async (...args: Parameters<typeof viewOf>) => (await viewOf(...args))?.split('\n')[0];

test('a table shows its header and first rows, and counts the rest', async () => {
  expect(await viewOf('a.csv', [HEADER, ...ROWS])).toBe(
    [
      '400 rows of 3 columns below line 1',
      `1\t${HEADER}`,
      ...times(5, (id) => `${id + 2}\t${id},tea,3.50`),
      '7-401 395 more rows',
    ].join('\n'),
  );
});

test.each([
  ['tabs', [HEADER, ...ROWS].map((row) => row.replaceAll(',', '\t')), 1],
  ['semicolons and decimal commas', [HEADER, ...ROWS].map((row) => row.replaceAll(',', ';').replace('.', ',')), 1],
  ['a byte order mark before a quote', ['\uFEFF"id, old",item,price', ...ROWS], 1],
  ['a title', ['Sales, by till', '', HEADER, ...ROWS], 3],
  ['a padded title', ['Sales,,', ',,', HEADER, ...ROWS], 3],
  ['a separator hint', ['sep=,', HEADER, ...ROWS], 2],
  ['an unnamed first column', [',item,price', ...ROWS], 1],
  ['empty rows', [HEADER, ...ROWS.flatMap((row) => [row, '', ',,'])], 1],
  ['newlines in quotes', [HEADER, ...times(400, (id) => [`${id},"green`, '', '""tea""",3.50'])], 1],
])('a table with %s has the same count', async (_, lines, headerLine) => {
  expect(await summaryOf('A.CSV', lines)).toBe(`400 rows of 3 columns below line ${headerLine}`);
});

test('a quote that never closes makes the table pass', async () => {
  expect(await viewOf('a.csv', [HEADER, ...ROWS.with(200, '200,"tea,3.50')])).toBeUndefined();
});

test('a page says what it counted', async () => {
  const page = [HEADER, ...ROWS.slice(0, 100)];
  expect(await summaryOf('/project/a.csv', page, { totalLines: 401 })).toBe(
    '100 rows of 3 columns below line 1 on this page',
  );
});

test('JSON Lines show their first records, clipped, and their count', async () => {
  const view = await viewOf(
    'a.jsonl',
    times(400, (id) => [JSON.stringify({ id, note: 'x'.repeat(500) }), '']),
  );
  expect(view).toMatch(/^400 records\n1\t\{"id":0,"note":"x{224}…\n3\t/);
  expect(view).toMatch(/\n11-799 395 more records$/);
});
