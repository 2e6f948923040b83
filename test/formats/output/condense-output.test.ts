import { describe, expect, test } from 'vitest';
import { splitLines } from '../../../src/base/text.ts';
import { mapFile } from '../../../src/formats/map/map-file.ts';
import { condenseOutput } from '../../../src/formats/output/condense-output.ts';
import { renderedBytes } from '../../../src/formats/render.ts';
import { shown, workspaceWith } from '../../workspaces.ts';
import { diff, history, hits, json, noise, numbered, paths, ran, source, times } from './outputs.ts';

const [big, other, small] = [source('big'), source('other'), source('small', 2)];
const guide = times(500, (index) => (index % 10 ? `Prose number ${index}, to be read.` : `# Part ${index}`));
const disk = { 'big.py': big, 'other.py': other, 'small.py': small, 'guide.md': guide, 'app.log': noise() };

function condense(result, { files = disk, settings = {} } = {}) {
  const absolute = Object.fromEntries(Object.entries(files).map(([name, text]) => [`/project/${name}`, text]));
  return condenseOutput(result, workspaceWith({ files: absolute, settings }));
}
const outcomeOf = (parts) =>
  typeof parts === 'string'
    ? parts
    : parts.map(({ draft }) => (draft.summary === 'whole' ? 'whole' : draft.format)).join();
const viewOf = (parts) => parts.map(shown).join('\n');

describe('a file through the shell', () => {
  test.each([
    ['cat big.py', big],
    ['cat -n big.py', numbered(big)],
    ['cd src && nl -ba ../big.py', numbered(big)],
    ['cat big.py | cat', big],
  ])('gets the map that Read gets from %j', async (command, printed) => {
    const lines = splitLines(big);
    const draft = await mapFile({ path: '/project/big.py', lines, totalLines: lines.length }, workspaceWith());
    expect(await condense(ran(command, printed))).toEqual([{ draft, lines, path: '/project/big.py' }]);
  });

  test.each([
    ['blank first lines that the host trimmed', `\n\n${big}`, `\n\n${big}`, '3-13 '],
    ['CRLF and a byte order mark', big.replaceAll('\n', '\r\n'), `\uFEFF${big.replaceAll('\n', '\r\n')}`, '1-11 '],
  ])('keeps its true line numbers with %s', async (_, text, printed, firstRow) => {
    const [part] = await condense(ran('cat big.py', printed), { files: { 'big.py': text } });
    expect([part.path, shown(part).slice(0, 5)]).toEqual(['/project/big.py', firstRow]);
  });

  test.each([
    ['git show HEAD:big.py', other],
    ["find . -name '*.py' | xargs cat", other.replaceAll('value', 'worth') + source('third')],
    ['cat big.py', other],
  ])('is numbered in the output, with nothing from the disk, where %j printed other text', async (command, printed) => {
    const [part, ...rest] = await condense(ran(command, printed));
    expect([part.path, rest]).toEqual([undefined, []]);
    expect(shown(part)).toContain('other_39');
    expect(shown(part)).not.toContain('big');
  });

  test.each(["find . -name '*.py' | xargs cat", "find . -name '*.py' -exec cat {} +"])(
    'is found on disk where %j does not name it',
    async (command) => {
      const files = { 'src/deep/big.py': big, 'other.py': other, 'small.py': small, 'part.py': source('big', 1) };
      const parts = await condense(ran(command, big + small + other), { files });
      expect(parts.map(({ path }) => path)).toEqual([
        '/project/src/deep/big.py',
        '/project/small.py',
        '/project/other.py',
      ]);
      expect(outcomeOf(parts)).toBe('map,whole,map');
    },
  );

  test('passes past 100,000 lines unless it is a log', async () => {
    const rows = times(100_001, (index) => `${index},tea`);
    expect(await condense(ran('cat orders.csv', rows))).toBe('too-large');
    const saved = { savedPath: '/saved.txt', deliveredBytes: 2000, maxViewBytes: 4000 };
    expect(outcomeOf(await condense(ran('cat app.log', noise(100_001), saved)))).toBe('log');
    expect(await condense(ran('seq 1500002', '1\n'.repeat(1_500_002), saved))).toBe('too-large');
  });

  test('is mapped from numbered text with no disk', async () => {
    expect(viewOf(await condense(ran('cat -n big.py', numbered(big)), { files: {} }))).toMatch(/^13-23 .*big_1/m);
  });

  test('leaves whole the small files, the Markdown and the text around it', async () => {
    const command = 'echo start; cat small.py big.py missing.py guide.md';
    const parts = await condense(ran(command, `start\n${small}${big}cat: missing.py: No such file\n${guide}`));
    expect(outcomeOf(parts)).toBe('whole,whole,map,whole,whole');
    expect(parts.map(({ path }) => path?.slice(9))).toEqual([undefined, 'small.py', 'big.py', undefined, 'guide.md']);
    expect(viewOf(parts)).toContain('cat: missing.py: No such file');
  });

  test('is found where it has no last newline, and in whatever order a glob gave', async () => {
    const files = { 'big.py': big.trimEnd(), 'other.py': other };
    const pathsIn = async (printed) => (await condense(ran('cat *.py', printed), { files })).map(({ path }) => path);
    expect(await pathsIn(big.trimEnd() + other)).toEqual(['/project/big.py', '/project/other.py']);
    expect(await pathsIn(other + big)).toEqual(['/project/other.py', '/project/big.py']);
  });
});

describe('the format follows the output and the command', () => {
  test.each([
    ['npm test 2>&1 | tail -900', 'log', noise()],
    ['for i in $(seq 800); do echo "ok step $i"; done', 'log', noise()],
    ['make > out.txt 2>&1; cat out.txt', 'log', noise()],
    ['cat app.log', 'log', noise()],
    ['npm test "', 'log', noise()],
    ['grep -rn refund src', 'search', hits()],
    ['find . -type f', 'listing', paths()],
    ['git log', 'answer', history()],
    ['./recent-changes', 'answer', history()],
    ['npm test | grep step', 'answer', noise()],
    ['npm test | grep -v warn', 'log', noise()],
    ['npm test | awk "{print}" | cut -c1-80', 'log', noise()],
    ["npm test | awk '$3 > 300'", 'answer', noise()],
    ["npm test | sed -n '/step [1-5]/p'", 'answer', noise()],
    ['npm test | sort -k3 -n | tail -800', 'answer', noise()],
    ["cat app.log | perl -ne 'print if /step/'", 'answer', noise()],
    ['./bench', 'unrecognised', times(400, (n) => `Benchmark with ${n} threads took ${200 + ((n * 7919) % 400)} ms`)],
    ['./audit', 'unrecognised', times(400, (n) => `WARNING order ${(n * 7919) % 99991} was charged twice`)],
    ['./check', 'unrecognised', `${times(400, (n) => `✓ table ${n}: ${(n * 7919) % 500} rows`)}400 passed\n`],
    ['./scan', 'json', times(300, (n) => JSON.stringify({ id: `CVE-${(n * 7919) % 99991}`, severity: 'high' }))],
    ['zgrep step app.log.gz', 'answer', noise()],
    ['cat -A big.py', 'answer', big.replaceAll('\n', '$\n')],
    ["sed 's/big/other/' big.py", 'answer', other],
    ['git log -p -Sline', 'answer', diff('package-lock.json')],
    ['./count-lines', 'unrecognised', times(400, (n) => `✓ src/file-${n}.js: ${(n * 7919) % 500} lines`)],
    [
      './series',
      'unrecognised',
      times(400, (n) => `${new Date(n * 864e5).toISOString()} requests ${(n * 7919) % 500}`),
    ],
    ['deploy --dry-run', 'answer', noise()],
    ['git diff package-lock.json', 'answer', diff('package-lock.json')],
    ['git diff', 'diff', diff('package-lock.json')],
    ['gh api repos/a/b/comments', 'json', json()],
    ['git diff', 'answer', diff('a.py')],
    ['./show-changes', 'answer', diff('a.py')],
    ['sqlite3 db "select * from steps"', 'answer', noise()],
    ['sed -n 1,470p big.py', 'exact-request', big],
    ['cat -n big.py | head -470', 'exact-request', numbered(big)],
    ['tail -700 app.log', 'exact-request', noise(700)],
    ['git show HEAD:big.py | head -470', 'exact-request', big],
    ['shunt cat big.py', 'own-output', numbered(big)],
    ['cat guide.md', 'passthrough-glob', guide],
    ['git show HEAD:guide.md', 'passthrough-glob', guide],
    ["find . -name '*.md' | xargs cat", 'passthrough-glob', guide],
    ['grep -n "" big.py | sed -n 1,200p', 'answer', hits()],
    ['grep -n Prose guide.md', 'passthrough-glob', guide],
    ['cat medium.py', 'small', source('medium', 25)],
  ])('%j: %s', async (command, outcome, printed) => {
    expect(outcomeOf(await condense(ran(command, printed)))).toBe(outcome);
  });

  test.each([
    [{ kind: 'search', mode: 'content', pattern: 'refund' }, 'search', hits()],
    [{ kind: 'search', mode: 'files_with_matches', pattern: 'refund' }, 'listing', paths()],
    [{ kind: 'listing' }, 'listing', paths()],
    [{ kind: 'data' }, 'json', json()],
  ])('the tool result %j: %s', async (call, outcome, text) => {
    expect(outcomeOf(await condense({ ...call, text, deliveredBytes: text.length }))).toBe(outcome);
  });

  test('noisy_patterns makes a log of an answer, but not of a slice', async () => {
    const settings = { noisy_patterns: ['^(psql|head)'] };
    expect(outcomeOf(await condense(ran('psql -f load.sql', noise()), { settings }))).toBe('log');
    expect(await condense(ran('head -800 app.log', noise()), { settings })).toBe('exact-request');
  });

  test('a passthrough glob holds through jq', async () => {
    const settings = { passthrough_globs: ['*.json'] };
    expect(await condense(ran('jq . data.json', json()), { settings })).toBe('passthrough-glob');
  });
});

describe('in a chain, no format folds the answer of another', () => {
  test.each([
    ['git diff && go test ./...', 'answer', diff('a.py') + noise()],
    ['grep -rn refund src; sed -n 1,24p small.py', 'exact-request', hits() + small],
    ['grep -rn refund src; go vet ./...', 'answer', hits() + hits()],
    ['git diff; echo ---; go test ./...', 'answer', `${diff('a.py')}---\n${noise()}---\n`],
    ['make; echo ==; git show HEAD:big.py', 'unrecognised', `==\n${big}make: *** Error 1\n`],
    ['git show HEAD:big.py HEAD:gone.py', 'unrecognised', `${big}fatal: path 'gone.py' does not exist\n`],
    ['cat small.py && go test ./...', 'whole,log', small + noise()],
    ['rg -n refund; echo ==; find .', 'search,whole,listing', `${hits()}==\n${paths()}`],
  ])('%j: %s', async (command, outcome, printed) => {
    expect(outcomeOf(await condense(ran(command, printed)))).toBe(outcome);
  });

  test('a heading lets the log fold while every line of the diff stays', async () => {
    const parts = await condense(ran('git diff; echo "== tests"; go test', `${diff('a.py')}== tests\n${noise()}`));
    expect(outcomeOf(parts)).toBe('whole,whole,log');
    expect(shown(parts[0]).replace(/^\d+\t/gm, '')).toBe(diff('a.py').trimEnd());
    expect(shown(parts[2])).toContain('1205\tok step 799');
  });
});

describe('an output that the host saved and shows the start of', () => {
  const saved = { savedPath: '/results/out.txt', deliveredBytes: 2200, maxViewBytes: 12_000 };

  test('shows its error and its end within the room', async () => {
    const [part] = await condense(ran('make', `${noise(9000)}Error: cannot load orders\n${noise(9000)}done`, saved));
    expect(shown(part)).toMatch(/9001\tError: cannot load orders[\s\S]*\tdone$/);
    expect(renderedBytes(part)).toBeLessThanOrEqual(11_400);
  });

  test.each([
    ['rg -n refund', 'search', hits(3000)],
    ['find .', 'listing', paths(4000)],
    ['git diff', 'answer', diff('a.py', 9000)],
    ['git diff', 'diff', diff('a.py', 9000) + diff('b.py', 9000)],
    ['git log', 'history', history(400)],
    ['npm test | grep step', 'log', noise(9000)],
    ['git show HEAD:big.py', 'map', source('big', 600)],
  ])('%j: %s', async (command, outcome, printed) => {
    expect(outcomeOf(await condense(ran(command, printed, saved)))).toBe(outcome);
  });
});

test('the errors of two runs under their own headings are not counted together', async () => {
  const errors = (count) => times(count, (n) => `src/f${n}.ts(1,5): error TS2304: Cannot find name 'a${n}'.`);
  const printed = `BEFORE\n${errors(200)}AFTER\n${errors(150)}`;
  const parts = await condense(ran('echo BEFORE; tsc; echo AFTER; tsc -p new', printed));
  expect(viewOf(parts)).toMatch(/BEFORE.*199 more times.*AFTER.*149 more times/s);
});

test('JSON documents that are shown in rows are told apart', async () => {
  const page = (name) => JSON.stringify({ name, items: JSON.parse(json()) });
  expect(viewOf(await condense(ran('./fetch', `${page('a')}\n${page('b')}\n`)))).toMatch(/Document 1:.*Document 2:/s);
});
