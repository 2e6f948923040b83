import { describe, expect, test } from 'vitest';
import { loadSettings } from '../../../src/config/settings.ts';
import { refuseRead } from '../../../src/levers/redirect/refuse-read.ts';
import { plainWholeRead } from '../../../src/shell/analyse.ts';
import { workspaceWith } from '../../workspaces.ts';

const text = (lineCount: number) => Array.from({ length: lineCount }, (_, index) => `row ${index + 1}\n`).join('');
const files = {
  ...Object.fromEntries([0, 100, 250, 350, 351, 800, 1200, 5000].map((size) => [`/project/${size}.txt`, text(size)])),
  ...Object.fromEntries(
    ["it's $(big).ts", 'sub/deep.ts', 'guide.md', 'scan.pdf', 'study.ipynb', 'tool-results/kept.txt'].map((name) => [
      `/project/${name}`,
      text(800),
    ]),
  ),
  '/project/blob.bin': `\0${text(800)}`,
  '/project/wide.js': `${'x'.repeat(20_000)}\n`,
};

function decide(call, { env = {}, ...state } = {}) {
  const { settings } = loadSettings({ HOME: '/nowhere', ...env });
  return refuseRead(
    typeof call === 'string' ? { kind: 'command', command: call } : { kind: 'file', ...call },
    workspaceWith({ files, settings }),
    {
      slicedLines: () => 0,
      isSanctioned: () => false,
      canDelegate: () => true,
      delegate: 'cli',
      program: 'shunt',
      ...state,
    },
  );
}

describe("the cases that Spotify's hooks are tested on", () => {
  test.each([
    [{ path: '100.txt' }, 'pass'],
    [{ path: '350.txt' }, 'pass'],
    [{ path: '351.txt' }, 'refused'],
    [{ path: '1200.txt' }, 'refused'],
    [{ path: '5000.txt' }, 'refused'],
    [{ path: '0.txt' }, 'pass'],
    [{ path: '1200.txt', limit: 50 }, 'pass'],
    [{ path: '1200.txt', offset: 100, limit: 50 }, 'pass'],
    [{ path: '1200.txt', limit: 0 }, 'pass'],
    [{ path: 'missing.txt' }, 'pass'],
    [{ path: '' }, 'pass'],
    ['cat 800.txt', 'refused'],
    ['cat 100.txt', 'pass'],
    ['cat -n 800.txt', 'refused'],
    ['cat "/project/800.txt"', 'refused'],
    ['less 800.txt', 'refused'],
    ['more 800.txt', 'refused'],
    ['cat 800.txt | grep row', 'pass'],
    ['cat 800.txt > copy.txt', 'pass'],
    ['git status', 'pass'],
    ["grep -n 'row' 800.txt", 'pass'],
    ['cat missing.txt', 'pass'],
    ['', 'pass'],
    ['head -n 5 800.txt', 'pass'],
  ])('%j gets the same answer: %s', async (call, kind) => expect((await decide(call)).kind).toBe(kind));

  test.each([
    ['200', '250.txt', 'refused'],
    ['500', '351.txt', 'pass'],
    ['abc', '351.txt', 'refused'],
  ])('with SHUNT_MIN_LINES=%s, %s gets the same answer: %s', async (value, path, kind) => {
    expect((await decide({ path }, { env: { SHUNT_MIN_LINES: value } })).kind).toBe(kind);
  });

  test.each([
    [{ path: '1200.txt', offset: 100 }, 'refused'],
    [{ path: '1200.txt', offset: 0 }, 'refused'],
    ['head 800.txt', 'pass'],
    ['head -100 800.txt', 'pass'],
    ['tail 800.txt', 'pass'],
  ])("%j gets shuntkit's answer instead: %s", async (call, kind) => expect((await decide(call)).kind).toBe(kind));
});

describe('a refusal', () => {
  test.each([
    'cat 250.txt 350.txt',
    'cd sub && cat deep.ts',
    "sed -n '100,$p' 800.txt",
    "sed 's/a/b/' 800.txt",
    "awk 'NR>=100' 800.txt",
    'echo 800.txt | xargs cat',
    'sh <<EOF\ncat 800.txt\nEOF',
    'cat wide.js',
  ])('is given for %j', async (command) => expect((await decide(command)).kind).toBe('refused'));

  test('names the command to run, quoted, and shows no content', async () => {
    const { message, paths, bytes } = await decide({ path: "it's $(big).ts" });
    expect(message).toContain(`\nshunt read --question "<your question>" --paths '/project/it'\\''s $(big).ts'\n`);
    expect(message).toContain('800 lines');
    expect(message).not.toContain('row');
    expect([paths, bytes]).toEqual([["/project/it's $(big).ts"], text(800).length]);
  });

  test('names the agent under delegate=subagent', async () => {
    const { message } = await decide('cat 800.txt', { delegate: 'subagent' });
    expect(message).toMatch(/bulk-reader agent.*\/project\/800\.txt/);
    expect(message).not.toContain('shunt read');
  });

  test.each(['guide.md', 'scan.pdf', 'study.ipynb', 'blob.bin', 'tool-results/kept.txt'])(
    'is never given for %s',
    async (path) => expect(await decide({ path })).toEqual({ kind: 'pass', slices: [] }),
  );

  test('is not given where the worker would not take the files', async () => {
    expect((await decide('cat 800.txt', { canDelegate: () => false })).kind).toBe('pass');
    expect((await decide('cat 800.txt 1200.txt', { env: { SHUNT_MAX_PAYLOAD_BYTES: '12000' } })).kind).toBe('pass');
  });

  test.each([
    'cat 800.txt | less',
    'echo new > 800.txt; cat 800.txt',
    'cat > x <<E\ncat 800.txt\nE',
    'shunt cat 800.txt',
  ])('is not given for %j', async (command) => expect(await decide(command)).toEqual({ kind: 'pass', slices: [] }));
});

describe('the slice budget', () => {
  test.each([
    [{ path: '800.txt', offset: 701 }, 100],
    [{ path: '800.txt', offset: 751, limit: 500 }, 50],
    ["sed -n 1,200p 800.txt; awk 'NR>=201 && NR<=300' 800.txt", 300],
    ['nl -ba 800.txt | sed -n 11,30p', 20],
  ])('charges %j %i lines', async (call, lines) => {
    expect(await decide(call)).toEqual({ kind: 'pass', slices: [{ path: '/project/800.txt', lines }] });
  });

  test('refuses the slice that would overspend it', async () => {
    const state = { slicedLines: () => 650 };
    expect((await decide('head -50 800.txt', state)).kind).toBe('pass');
    expect((await decide('head -51 800.txt', state)).message).toMatch(/50 of .* 700 left[\s\S]*shunt read/);
  });

  test('does not apply to small files, to delegated files or at 0', async () => {
    const spent = { slicedLines: () => 700 };
    const free = { kind: 'pass', slices: [] };
    expect(await decide('head -300 350.txt', spent)).toEqual(free);
    expect(await decide('head 800.txt', { ...spent, isSanctioned: () => true })).toEqual(free);
    expect(await decide('head 800.txt', { ...spent, env: { SHUNT_SLICE_BUDGET_LINES: '0' } })).toEqual(free);
  });
});

describe('a plain whole read', () => {
  test.each(['cat sub/a', 'cd sub && nl -ba a', "sed -n '1,$p' sub/a", 'bash -lc "cat sub/a"'])('is %j', (command) =>
    expect(plainWholeRead(command, workspaceWith())).toEqual(['/project/sub/a']),
  );

  test.each([
    'cat a; rm b',
    'cat a && make',
    'cat a | cat',
    'cat a 2> b',
    'tail -n +5 a',
    'cat $A',
    'A=$(make); cat a',
    '',
  ])('is not %j', (command) => expect(plainWholeRead(command, workspaceWith())).toBeUndefined());
});
