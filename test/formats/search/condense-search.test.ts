import fc from 'fast-check';
import { expect, test } from 'vitest';
import { condenseSearch } from '../../../src/formats/search/condense-search.ts';
import { workspaceWith } from '../../workspaces.ts';
import { anyLines, mutated, sampleLines, samplePath, times, viewOf } from '../drafts.ts';

const condense = (lines: string[], hint = {}, workspace = {}) =>
  condenseSearch(lines, { cwd: '/project', ...hint }, workspaceWith(workspace));
const view = async (lines: string[], hint = {}, workspace = {}) =>
  viewOf(await condense(lines, hint, workspace), lines);
const hits = (count: number, path = 'src/orders.ts') =>
  times(count, (i) => `${path}:${i + 1}:    total += refund(order, ${i});`);

/** Reads the places back out of a view, knowing only what the view says of itself. */
function placesIn(text: string): string[] {
  const rows = text.split('\n').slice(2, -1);
  const root = rows[0].startsWith('Paths are under ') ? rows.shift().slice('Paths are under '.length) : '';
  let folder = '';
  return rows.slice(rows.indexOf('All hits:') + 1).flatMap((row) => {
    const [, indent, name, numbers] = /^( ?)(\S.*?):(\d+(?:,\d+)*)(?:$|: )/.exec(row) ?? [];
    if (!name && !row.startsWith(' ')) folder = row;
    return name ? numbers.split(',').map((number) => `${root}${indent ? folder : ''}${name}:${number}`) : [];
  });
}

test.each([
  ['grep-numbered', 'Row\\b'],
  ['rg-heading-context', 'lines'],
  ['git-grep-revision', 'hit'],
])('the view of %s is the reviewed one', async (name, pattern) => {
  await expect(await view(sampleLines(`search/${name}`), { pattern })).toMatchFileSnapshot(
    samplePath(`search/${name}.view`),
  );
});

test('a search at the limit passes, and one more hit folds', async () => {
  expect(await condense(hits(60))).toBeUndefined();
  expect((await condense(hits(61)))?.summary).toBe('61 hits in 1 file');
  expect(await condense(hits(61), {}, { settings: { grep_max_matches: 100 } })).toBeUndefined();
});

const path = fc
  .tuple(
    fc.constantFrom('', './', '/project/packages/some-long-name/', 'C:\\work\\', 'HEAD~2:', 'origin/main:'),
    fc.array(fc.constantFrom('src/', 'my docs/', 'v-12-x/', '2024-01-02/', 'lib\\', '[id]/', 'größe/'), {
      maxLength: 3,
    }),
    fc.constantFrom('a.ts', 'b-1-c.py', 'read me.md', 'Makefile', '01-intro.md', 'a:b.go', '.env.example'),
  )
  .map(([root, folders, name]) => root + folders.join('') + name);
const code = fc.constantFrom(
  '\tcall(a.go:3:4)',
  '  at = "10:30:00"',
  'x-12-y',
  '',
  '// 😀'.repeat(60),
  'function refund() {',
);
const search = fc.uniqueArray(
  fc.record({ path, number: fc.integer({ min: 2, max: 2000 }).map((n) => n * 3), text: code }),
  {
    minLength: 61,
    maxLength: 300,
    size: 'max',
    selector: ({ path, number }) => `${path}:${number}`,
  },
);

test('every place can be read back, and the totals are true, in every layout', async () => {
  const layouts = {
    prefixed: (hit) => [`${hit.path}:${hit.number}:${hit.text}`],
    coloured: (hit) => [`\u001b[35m${hit.path}\u001b[0m:\u001b[32m${hit.number}\u001b[0m:${hit.text}`],
    columns: (hit) => [`${hit.path}:${hit.number}:7:${hit.text}`],
    context: (hit) => [`${hit.path}-${hit.number - 1}-${hit.text}`, `${hit.path}:${hit.number}:${hit.text}`, '--'],
    heading: (hit) => [hit.path, `${hit.number}:${hit.text}`, `${hit.number + 1}-${hit.text}`, ''],
  };
  await fc.assert(
    fc.asyncProperty(search, fc.constantFrom(...Object.keys(layouts)), async (found, layout) => {
      const text = await view(found.flatMap(layouts[layout]), { pattern: 'refund' });
      expect(text).toMatch(new RegExp(`^${found.length} hits in ${new Set(found.map((hit) => hit.path)).size} file`));
      expect(placesIn(text).sort()).toEqual(found.map((hit) => `${hit.path}:${hit.number}`).sort());
    }),
  );
});

test('damaged and arbitrary output gives a sound view or none', async () => {
  const outputs = fc.oneof(
    anyLines,
    mutated(sampleLines('search/grep-numbered')),
    mutated(sampleLines('search/rg-heading-context')),
  );
  await fc.assert(
    fc.asyncProperty(
      outputs,
      fc.string(),
      fc.constantFrom(undefined, true, false),
      async (lines, pattern, hasLineNumbers) => {
        const draft = await condense(lines, { pattern, hasLineNumbers }, { settings: { grep_max_matches: 2 } });
        if (draft) viewOf(draft, lines);
      },
    ),
  );
});

test('definitions come first with their text, the exact name before others', async () => {
  const lines = [
    ...hits(70),
    'src/z.ts:3:function refundAll() {',
    'src/z.ts:9:export async function refund(order) {',
    'src/z.ts:20:function pay(refund) {',
  ];
  expect(await view(lines, { pattern: '\\brefund' })).toContain(
    'Definitions:\nsrc/z.ts:9: export async function refund(order) {\nsrc/z.ts:3: function refundAll() {\nAll hits:',
  );
});

const source = [
  'class Till {',
  '  refund(order) {',
  ...times(70, (i) => `    total += refund(order, ${i});`),
  '  }',
  '}',
  'refund(1);',
];
const sourceHits = source.flatMap((text, i) => (text.includes('refund') ? `src/till.ts:${i + 1}:${text}` : []));

test('hits name the symbol around them, and a method counts as a definition', async () => {
  const text = await view(
    sourceHits,
    { pattern: 'refund' },
    { files: { '/project/src/till.ts': source.join('\r\n') } },
  );
  expect(text).toContain(',71,72 in refund; 75\n');
  expect(text).toContain('Definitions:\nsrc/till.ts:2: refund(order) {\n');
});

test('a file that has changed since the search lends no symbols', async () => {
  const files = { '/project/src/till.ts': ['// new', ...source].join('\n') };
  expect(await view(sourceHits, {}, { files })).toContain(',71,72,75\n');
});

test('bare numbers belong to the one file searched, and to nothing without it', async () => {
  const lines = times(70, (i) => `${i + 1}:    total += refund(order, ${i});`);
  expect(placesIn(await view(lines, { path: 'src/a.ts' }))).toEqual(times(70, (i) => `src/a.ts:${i + 1}`));
  expect(await condense(lines)).toBeUndefined();
});

test('context under an absolute path belongs to hits under a relative one', async () => {
  const lines = hits(70).flatMap((hit) => [hit, '/project/src/orders.ts-900-  at("a.ts:3:4")', '--']);
  expect((await condense(lines))?.summary).toBe('70 hits in 1 file, context folded');
});

test('messages, notices and other commands stay open, and searches in a chain stay apart', async () => {
  const open = [
    'grep: private: Permission denied',
    'src/a.go:3:9: undefined: refund',
    '=== next ===',
    '[Showing results with pagination = limit: 70]',
  ];
  const lines = [
    ...hits(30),
    open[0],
    ...hits(40, 'b.ts'),
    open[1],
    open[2],
    ...hits(65, 'c.ts'),
    '---',
    ...hits(2, 'd.ts'),
    '',
    open[3],
  ];
  const text = await view(lines);
  for (const line of [...open, ...hits(2, 'd.ts')]) expect(text).toContain(`\n${lines.indexOf(line) + 1}\t${line}\n`);
  expect(text.match(/\d+ hits regrouped/g)).toEqual(['70 hits regrouped', '65 hits regrouped']);
});

test('without line numbers every distinct text stays whole', async () => {
  const long = `call(${'argument, '.repeat(40)})`;
  const lines = [...times(70, () => 'src/a.ts:  import x'), `src/a.ts:${long}`, 'src/b.ts:see c.ts:12:3'];
  expect(await view(lines)).toContain(`src/\n a.ts\n  (70 times) import x\n  ${long}\n b.ts: see c.ts:12:3\n`);
});

test.each([
  ['lint findings', (i) => `src/a.go:${i + 1}:2: error return value is not checked`],
  ['findings without a column', (i) => `src/a.py:${i + 1}: unused import 'os'`],
  ['hits in a log', (i) => `logs/app.log:${i + 1}:request ${i} timed out`],
  ['counts', (i) => `src/f${i}.ts:${i}`],
  ['test names', (i) => `tests/test_a.py::test_${i}`],
  ['times', (i) => `Mar 3 10:${10 + (i % 50)}:11 host started ${i}`],
  ['ISO times', (i) => `2026-03-03T10:${10 + (i % 50)}:11Z started ${i}`],
  ['stack frames', (i) => `    at run (src/a.ts:${i + 1}:5)`],
])('%s are answers, and pass', async (_name, line) => {
  expect(await condense(times(100, line))).toBeUndefined();
});

test('thousands of hits become true counts within the room', async () => {
  const lines = times(
    6000,
    (i) => `src/part${Math.floor(i / 2000)}/file${Math.floor(i / 20)}.ts:${i + 1}:  refund(${i});`,
  );
  const text = await view(lines, { roomBytes: 3000 });
  expect(text).toMatch(/^6,000 hits in 300 files\n/);
  expect(text).toContain('src/part2/ 2,000 hits in 100 files\n');
  expect(text).toContain(' file1.ts (20) at output line 21\n');
  expect(text.length).toBeLessThan(3100);
});

test('a long line is cut around the match', async () => {
  const lines = [`a.js:1:${'x;'.repeat(5000)}refund();${'y;'.repeat(5000)}`, ...hits(70)];
  expect(await view(lines, { pattern: 'refund' })).toMatch(/\na\.js:1: …(x;)+refund\(\);[y;]+…\n/);
});

test('headings are read where the one path searched is a folder', async () => {
  const lines = times(4, (file) => [`src/f${file}.ts`, ...times(20, (i) => `${i + 1}:  refund(${i});`), '']).flat();
  expect((await condense(lines, { path: 'src', hasLineNumbers: true }))?.summary).toBe('80 hits in 4 files');
});

test('hits without line numbers that mostly repeat give each file its count, range and wordings', async () => {
  const lines = times(
    200,
    (i) => `src/f${Math.floor(i / 50)}.ts:  await refund(order, { retries: ${i}, wait: true });`,
  );
  const text = await view(lines.with(70, 'src/f1.ts:  refund.cancel();'), { hasLineNumbers: false });
  expect(text).toContain(
    'src/f1.ts: 50 hits, output lines 51-100\n  (49 like this) await refund(order, { retries: 50, wait: true });\n  refund.cancel();\n',
  );
  expect(text.match(/50 hits/g)).toHaveLength(4);
});

test('a page of the Grep tool is called one', async () => {
  const draft = await condense([...hits(250), '', '[Showing results with pagination = limit: 250]']);
  expect(draft?.summary).toBe('only one page of the search, with 250 hits in 1 file');
});
