import { expect, test } from 'vitest';
import { numberedBytes } from '../../../src/formats/map/focus.ts';
import { functionOf, times, viewOf } from './samples.ts';

const method = (name: string, length: number) => [
  `  ${name}(order: Order, clock: Clock, ledger: Ledger): Promise<Receipt> {`,
  ...times(length - 2, (step) => `    total = settle(total, order.items[${step}], order.currency);`),
  '  }',
];
const classOf = (name: string, methods: number, length: number) => [
  `export class ${name} {`,
  ...times(methods, (index) => method(`step${index}`, length)),
  '}',
];

test('long declarations are shown with their signatures, and imports are counted', async () => {
  const lines = ["import a from 'a';", "import b from 'b';", ...times(2, (index) => functionOf(`step${index}`, 200))];
  expect(await viewOf('a.ts', lines)).toBe(
    [
      'bodies folded',
      '1-2 2 imports',
      '3-202 export function step0(order: Order): number',
      '203-402 export function step1(order: Order): number',
    ].join('\n'),
  );
});

test('the members of small classes fold first, and the summary says so', async () => {
  const view = await viewOf(
    'a.ts',
    times(30, (index) => classOf(`Store${index}`, 12, 3)),
  );
  expect(view).toMatch(/^bodies folded, some inner levels too\n1-38 export class Store0\n39-76 /);
});

test('a file that is one class keeps the names and ranges of its methods', async () => {
  const view = await viewOf('a.ts', classOf('Store', 40, 12));
  expect(view).toMatch(/^bodies folded, some signatures too\n1-482 export class Store\n 2-13 step0\(order: /);
  expect(view).toContain(' 470-481 step39');
});

test('room that is left buys parameters, for the longest functions first', async () => {
  const lines = [...times(30, (index) => functionOf(`short${index}`, 8)), ...functionOf('longer', 9)];
  const view = await viewOf('a.ts', [...lines, ...times(30, (index) => functionOf(`last${index}`, 8))]);
  expect(view).toContain('\n241-249 longer(order: Order): number\n');
  expect(view).toMatch(/\n482-489 last29$/);
});

test('a prototype whose return type is inside a macro has its own name', async () => {
  const comment = times(8, () => '/* Gives a new item, which the caller frees when it has no more use for it. */');
  const lines = times(40, (index) => [...comment, `SHOP_PUBLIC(void) shop_free${index}(item *item);`]);
  const view = await viewOf('shop.h', lines);
  expect(view.match(/^(\d+)-\1 .*shop_free\d+/gm)).toHaveLength(40);
});

test('JSON with a signed exponent is parsed whole', async () => {
  const record = (index: number) => [`"key${index}": [`, ...times(40, () => '  1.5E+10,'), '  0],'];
  expect(await viewOf('a.json', ['{', ...times(20, record), '"end": 1}'])).not.toContain('parsed in part');
});

test('a header of long macros gives each its true range', async () => {
  const body = times(9, (step) => `  if ((head)->next) { *(out) = LINK(head, ${step}); } /* step */ \\`);
  const lines = times(40, (index) => [`#define LIST_WALK${index}(head, out) do { \\`, ...body, '} while (0)', '']);
  const view = await viewOf('list.h', lines);
  for (const index of [0, 17, 39])
    expect(view).toMatch(new RegExp(`^${12 * index + 1}-${12 * index + 11} .*LIST_WALK${index}\\b`, 'm'));
});

test.each([
  [
    'a.vue',
    ['<template>', ...times(98, () => '  <li v-if="a < b">{{ item }}</li>'), '</template>'],
    '1-100 <template>',
  ],
  ['a.svelte', times(100, () => '{#if a < b}<li>{item}</li>{/if}'), '1-102 {#if a < b}<li>{item}</li>{/if} …'],
])('%s is mapped by its blocks and by what its script declares', async (name, markup, first) => {
  const script = ['<script', '  lang="ts">', ...times(3, (index) => functionOf(`step${index}`, 100)), '</script>'];
  const view = await viewOf(name, [...markup, ...script, '<style scoped>', 'li { margin: 0 }', '</style>']);
  expect(view).toContain(`\n${first}\n`);
  expect(view).toContain('\n203-302 export function step1(order: Order): number\n');
  expect(view).toMatch(/\n404-406 <style scoped>$/);
});

test.each([
  ['UTF-16 shown with spaces', times(30, (index) => functionOf(`step${index}`, 20)).map((line) => [...line].join(' '))],
  [
    'the XML of a Qt translation',
    times(200, (index) => ['<message>', `  <source>Open ${index}</source>`, '</message>']),
  ],
])('a .ts file that holds %s passes', async (_, lines) => {
  expect(await viewOf('a.ts', lines)).toBeUndefined();
});

test('short top-level declarations keep their own ranges while the cap allows', async () => {
  const lines = times(
    400,
    (index) => `export const LIMIT_${index} = computeLimit(${index}, defaults.scale, 'a minute', clock);`,
  );
  expect((await viewOf('a.ts', lines)).match(/^(\d+)-\1 LIMIT_\d+$/gm)).toHaveLength(400);
});

test('short members share a row that names them all', async () => {
  const view = await viewOf('a.ts', classOf('Store', 150, 3));
  expect(view).toContain('\n 2-61 step0, step1, ');
  expect(view.match(/step\d+/g)).toHaveLength(150);
});

test('a declaration among hundreds of tests keeps its name when they fold', async () => {
  const check = (index: number) => [`test('order ${index} is settled in its own currency', () => {`, '  run();', '});'];
  const view = await viewOf('a.ts', [...times(300, check), ...functionOf('makeOrder', 5), ...times(300, check)]);
  expect(view).toContain('long runs');
  expect(view).toContain('\n901-905 makeOrder');
});

test('a file that is one long object is mapped by its keys', async () => {
  const code = (index: number) => [
    `  CODE_${index}: defineError(`,
    ...times(8, () => "    'A part of its message',"),
    '  ),',
  ];
  expect(await viewOf('a.ts', ['const codes = {', ...times(40, code), '} as const;'])).toContain('\n 12-21 CODE_1');
});

test('past the cap, runs show their count and ends', async () => {
  const lines = times(2400, (index) => `export const LIMIT_${index} = ${index};`);
  const view = await viewOf('a.ts', lines);
  expect(view).toMatch(/^bodies folded, some long runs too\n1-30 30 names: LIMIT_0 … LIMIT_29\n/);
  expect(view.length).toBeLessThan(numberedBytes(lines) / 20);
});

test('a long list of records shows the keys of its first and counts the rest', async () => {
  const records = times(101, (id) => ({ id, email: `till${id}@example.com`, isOpen: true }) as never);
  const view = await viewOf('a.json', JSON.stringify({ tills: records }, null, 2).split('\n'));
  expect(view).toContain('  4-4 "id": 0\n  5-5 "email": "till0@example.com"\n');
  expect(view).toContain(' 8-62 11 items: "id": 1 … "id": 11\n');
});

test('functions inside a wrapper that is the whole file are mapped', async () => {
  const inner = times(20, (index) => functionOf(`step${index}`)).map((line) => `  ${line.replace('export ', '')}`);
  expect(await viewOf('a.ts', ['(function () {', ...inner, '})();'])).toContain('\n 22-41 function step1(');
});

test.each([
  ['one giant function', 'a.ts', functionOf('main', 900)],
  ['minified code', 'a.js', times(12, () => 'function a(b){return b+1}'.repeat(400))],
  ['one line of 5 MB', 'a.json', [JSON.stringify(times(1_000_000, () => 'ab'))]],
  ['prose under a source extension', 'a.go', times(400, (index) => `Dear reader, this is sentence ${index}.`)],
  ['UTF-16 read as UTF-8', 'a.ts', times(30, (index) => functionOf(`f${index}`)).map((line) => [...line].join('\0'))],
  ['a file past the size limit', 'a.ts', times(1000, (index) => functionOf(`step${index}`))],
])('%s passes', async (_, path, lines) => {
  expect(await viewOf(path, lines)).toBeUndefined();
});

const WHOLE = [...functionOf('first', 100), ...classOf('Store', 20, 30)];
const PAGE = WHOLE.slice(0, 415);

test('a class that the page cuts shows its members and claims no end', async () => {
  const view = await viewOf('/project/a.ts', PAGE, { totalLines: WHOLE.length });
  expect(view).toMatch(
    /^bodies folded\n1-100 .*\n101-415 export class Store \(may go on past this page\)\n 102-131 step0/,
  );
  expect(view).toMatch(/\n 372-401 step9.*Receipt>\n 402-415 step10.* \(may go on past this page\)$/);
});

const body = (line: string) => times(60, () => line);

test.each([
  [
    'a.py',
    ['class A:', '  def a(self):', ...body('    run()'), '  def b(self):', '    """Cut', ...body('    text')],
    'def b(self)',
  ],
  [
    'a.rb',
    ['class A', '  def a', ...body('    run if x'), '  end', '  def b', '    if x', ...body('      run')],
    'def b',
  ],
  ['a.yaml', ['a:', '  a:', ...body('    - one'), '  b:', ...body('    - two')], 'b:'],
  ['a.json', ['{', '"a": {', ' "a": [', ...body('  [1],'), ' 1],', ' "b": [', ...body('  [2],')], '"b": ['],
  ['a.go', ['func a() {', ...body('\trun()'), '}', 'func b() {', '\tprint(`', ...body('text')], 'func b()'],
])('a page of %s claims no end for what it cuts', async (path, lines, label) => {
  const view = await viewOf(path, lines, { totalLines: 5000 });
  expect(view).toContain(`-${lines.length} ${label} (may go on past this page)`);
  expect(view).not.toContain('parsed in part');
});

test('the names of methods come before signatures where the aim has room for them', async () => {
  const view = await viewOf(
    'a.ts',
    times(40, (index) => classOf(`Store${index}`, 5, 9)),
  );
  expect(view.match(/step4/g)).toHaveLength(40);
});

test('a record is labelled by its id, path and first words, not by its link', async () => {
  const fields = Object.fromEntries(times(50, (index) => [[`link${index}`, 'https://example.com/some/long/link']]));
  const records = times(10, (id) => [
    { url: `https://example.com/${id}`, id, path: 'a.js', body: 'Make it 8.', ...fields },
  ]);
  const view = await viewOf('a.json', JSON.stringify(records, null, 2).split('\n'));
  expect(view).toContain('"id": 3 … "path": "a.js" … "body": "Make it 8."');
});
