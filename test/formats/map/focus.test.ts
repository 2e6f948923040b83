import { expect, test } from 'vitest';
import { numberedBytes } from '../../../src/formats/map/focus.ts';
import { functionOf, times, viewOf } from './samples.ts';

const PATH = '/project/src/orders.ts';
const LINES = [
  ...functionOf('save'),
  '// Gives money back.',
  ...functionOf('refundOrder', 19).with(9, '  notify(order.customer, LATE_FEE);'),
  ...functionOf('reconcile', 200),
  ...times(20, (index) => functionOf(`stepNumber${index}`)),
];

/** The first and last line of each open stretch. */
async function openedBy(recent: object) {
  const view = await viewOf(PATH, LINES, { recent });
  const open = [...view.matchAll(/^(\d+)\t/gm)].map(([, line]) => Number(line));
  return open.filter((line) => !open.includes(line - 1) || !open.includes(line + 1));
}

test.each([
  ['a symbol in the prompt', { words: ['Why does refundOrder round down?'] }],
  ['a search hit', { results: ['src/orders.ts:31:  notify(order.customer, LATE_FEE);'] }],
  ['a hit from a search of this file alone', { results: ['31:  notify(order.customer, LATE_FEE);'] }],
  ['a stack frame', { results: ['    at refund (file:///project/src/orders.ts:25:3)'] }],
  ['a Python-style frame', { results: ['  File "./orders.ts", line 25, in refund'] }],
  ['a compiler message with a Windows path', { results: ['src\\orders.ts(25,3): error TS2304'] }],
  ['a search pattern', { queries: ['rg "\\bLATE_FEE\\b" src'] }],
])('%s opens that body and its comment, and no other', async (_, recent) => {
  expect(await openedBy(recent)).toEqual([21, 40]);
});

test.each([
  ['an English word that names a function', { words: ['Please save this and reconcile the totals.'] }],
  ['a line of a namesake in another folder', { results: ['test/orders.ts:25: x', 'src/old-orders.ts:25: x'] }],
  ['a numbered line of some other file', { results: ['31:  something else entirely'] }],
  ['a line past the end', { results: ['src/orders.ts:9999: x'] }],
])('%s opens nothing', async (_, recent) => {
  expect(await openedBy(recent)).toEqual([]);
});

test.each(['Look at `save`.', 'It calls save() twice.'])('"%s" marks a plain word as code', async (words) => {
  expect(await openedBy({ words: [words] })).toEqual([1, 20]);
});

test('a huge body opens as a window, with the rest of it marked', async () => {
  const view = await viewOf(PATH, LINES, { recent: { words: ['See orders.ts:140'] } });
  expect(view).toMatch(/\n41-240 export function reconcile.*\n 41-119 …\n120\t[^…]*\n160\t.*\n 161-240 …\n241-260 /);
});

test('when everything is pointed at, the strongest pointer wins and the view stays under half', async () => {
  const words = [times(20, (index) => `stepNumber${index}`).join(' '), 'The fault is at orders.ts:630.'];
  const view = await viewOf(PATH, LINES, { recent: { words } });
  expect(view).toContain('\n630\t');
  expect(view).not.toContain('\n610\t');
  expect(view.length).toBeLessThan(numberedBytes(LINES) / 2);
});

test.each(['Why does the save function fail?', 'Fix save in orders.ts', 'Is method save slow?'])(
  '"%s" plainly names a function',
  async (words) => {
    expect(await openedBy({ words: [words] })).toEqual([1, 20]);
  },
);

test.each([
  ['Why is fn3 wrong?', '    def fn3(self):'],
  ['Fix C7.m3 in big.py', '        return 73'],
])('"%s" opens that method alone', async (words, line) => {
  const lines = times(10, (owner) => [
    `class C${owner}:`,
    ...times(5, (index) => [
      `    def ${owner === 0 ? 'fn' : 'm'}${index}(self):`,
      ...times(8, () => '        self.total += self.step'),
      `        return ${owner}${index}`,
    ]),
  ]);
  const view = await viewOf('/project/big.py', lines, { recent: { words: [words] } });
  expect(view).toContain(`\t${line}\n`);
  expect(view.match(/^\d+\t/gm)).toHaveLength(10);
});
