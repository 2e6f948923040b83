import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { noise } from '../../harness/samples.mjs';
import { pluginRoot } from '../../harness/sandbox.mjs';

/** Gives whole numbers below a limit, the same for each seed. */
export function seeded(seed) {
  let state = seed;
  return (limit) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

/** Pieces made from 0, 1, 2 and so on, until they are `length` long. */
function filled(length, piece) {
  let text = '';
  for (let index = 0; text.length < length; index++) text += piece(index);
  return text;
}

const JUNK = ['', '\r', '\t', ':', '--', '\u001b[31m', '\u001b[', '@@ -1 +1 @@', '{', '"', '\\', '/', '😀', '\0'];

/** The captured samples of a format, over and over, with one line in ten dropped, cut, doubled or spliced. */
function mutated(format, { length, random }) {
  const folder = join(pluginRoot, 'test/samples', format);
  const names = readdirSync(folder).filter((name) => !name.endsWith('.view'));
  const lines = names.sort().flatMap((name) => readFileSync(join(folder, name), 'utf8').split('\n'));
  return filled(length, (index) => {
    const line = lines[index % lines.length];
    const cut = line.slice(0, random(line.length));
    const changes = ['', `${cut}${JUNK[random(JUNK.length)]}\n`, `${line}\n${line}\n`, cut];
    return changes[random(40)] ?? `${line}\n`;
  });
}

/** Mutated lines would only make JSON invalid, so this makes valid documents of any shape. */
function anyJson(random, depth) {
  const kind = depth > 5 ? random(3) : random(5);
  if (kind < 3) return [random(1000), 'some words '.repeat(random(9)), `https://api.example.com/${random(9)}`][kind];
  const values = Array.from({ length: random(6) }, () => anyJson(random, depth + 1));
  const keys = ['id', 'url', 'body', 'user', '__proto__', 'rows'];
  return kind === 3 ? values : Object.fromEntries(values.map((value) => [keys[random(keys.length)], value]));
}

const lines = (line) => (size) => filled(size.length, (index) => `${line(index, size.random)}\n`);
const oneLine =
  (head, piece, tail = '') =>
  ({ length }) =>
    head + filled(length, typeof piece === 'string' ? () => piece : piece) + tail;
const word = (number) => number.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit]);
const hash = (random) => Array.from({ length: 40 }, () => random(16).toString(16)).join('');
const DIFF_HEAD = 'diff --git a/yarn.lock b/yarn.lock\n--- a/yarn.lock\n+++ b/yarn.lock\n';

/** For each parser, the command that leads to it and its outputs. */
const OUTPUTS = {
  search: [
    'grep -rn total .',
    {
      mutated: (size) => mutated('search', size),
      'a file for each hit': lines((n) => `src/${word(n % 99)}/${word(n)}.ts:${n + 1}:const total = ${n};`),
      'paths that look like context': lines((n) => `${'a-1-'.repeat(200)}b.ts:${n + 1}:total`),
      'one line of colons': oneLine('a.ts', ':1'),
    },
  ],
  listing: [
    'find .',
    {
      mutated: (size) => mutated('listing', size),
      'deep folders': lines((n, random) => `./${filled(60, () => `${random(3)}/`)}${n}.ts`),
    },
  ],
  log: [
    'npm test',
    {
      'one error in many places': lines((n) => `src/a.ts(${n + 1},1): error TS2304: Cannot find name '${word(n)}'.`),
      'passages that each come twice': lines((n) =>
        `Error: lost ${word(n % 4000)}\n  in ${'a step '.repeat(12)}\n`.repeat(2),
      ),
      mutated: (size) => mutated('log', size),
      'a new shape on each line': lines((n) => `INFO ${word(n)} started`),
      'failures of one name': lines((n) => (n % 2 ? '     × adds 1ms' : ' FAIL  a.test.js > adds')),
      'warnings under one title': lines((n) => `  ${n}:1  ${n % 999 ? 'warning' : 'error'}  Unexpected var  no-var`),
      'long runs of one character': lines((n) => `${' _=⎯.1/[:'[n % 9].repeat(5000)}x`),
      'one failure with no end': oneLine(
        '____ test_a ____\n',
        (n) => `${n % 3 ? '    step()' : '>   step()'}\nE   ${word(n)}\n`,
      ),
      'failures under one heading': oneLine(
        '=== RUN   TestA\n',
        (n) => `    a_test.go:${n}: wrong\n--- FAIL: TestA/${n}\n`,
      ),
      'CI steps that never close': lines(
        (n) => `2026-03-04T10:00:00.1234567Z ${n % 2 ? '##[group]Run make' : `##[error]${word(n)}`}`,
      ),
      'lines of many numbers': lines((n, random) => `INFO ${filled(900, () => `${random(n + 2)} `)}`),
      'long ids and quotes': lines((n) => `error: ${['a1', "'a ", 'a.b/', '_ '][n % 4].repeat(400)}`),
      'one line of open colour codes': oneLine('', '\u001b[1;'),
      'one redrawn line': oneLine('', '0 errors\r'),
    },
  ],
  diff: [
    'git diff',
    {
      mutated: (size) => mutated('git', size),
      'hunks that promise too much': oneLine(DIFF_HEAD, '@@ -1,99999999 +1,99999999 @@\n+a line of a lockfile\n'),
      'a file for each hunk': oneLine('', `${DIFF_HEAD}@@ -0,0 +1 @@\n+${'x'.repeat(700)}\n`),
      'one line of paths': oneLine('@@ -1 +1 @@\ndiff --git ', 'a/ b/'),
    },
  ],
  history: [
    'git log --graph',
    {
      commits: lines((n, random) => `commit ${hash(random)}\nAuthor: dev\nDate:   2026-03-04\n\n    Change ${n}\n`),
      'wide graphs': lines((n, random) => `${'| '.repeat(190)}${n % 2 ? `* ${hash(random)} Change` : '_ x'}`),
    },
  ],
  json: [
    'gh api repos',
    {
      mutated: (size) => mutated('json', size),
      'random documents': lines((_, random) => JSON.stringify({ id: 1, value: anyJson(random, 0) })),
      'a long array': oneLine('{"items":[', (n) => `{"id":${n},"user":{"login":"dev","id":7}},`, '{}]}'),
      'many keys': oneLine('{', (n) => `"${word(n)}":{"id":${n}},`, '"end":1}'),
      'items with many links': oneLine(
        '[',
        (n) => `{${filled(9000, (k) => `"${word(k)}":${k % 2 ? `"https://a.example/${n}"` : n},`)}"end":1},`,
        '{"a":1}]',
      ),
      'open brackets': oneLine('', '['),
      'documents that never close': lines(() => '{"a":['),
      'one string of escapes': oneLine('{"body":"', '\\\\\\"', '"}'),
    },
  ],
};

const SHELL_PIECES = ['cat a.ts', ' | ', ' && ', '; ', '$(', ')', '"', "'", '{a,b}', '<<E\n', '\nE\n', '`', '*', ' '];

const COMMANDS = {
  'random syntax': (length, random) => filled(length, () => SHELL_PIECES[random(SHELL_PIECES.length)]),
  'nested substitutions': (length) => `echo ${'$(echo '.repeat(length / 8)}${')'.repeat(length / 8)}`,
  'nested subshells': (length) => `${'( '.repeat(length / 4)}make${' )'.repeat(length / 4)}`,
  'nested loops': (length) => `${'for a in 1 2 3; do '.repeat(length / 25)}cat $a${'; done'.repeat(length / 25)}`,
  braces: (length) => `cat ${'{a,b}'.repeat(length / 5)}`,
  'a long pipeline': (length) => `cat a b c${' | cat'.repeat(length / 6)}`,
  'a doubling variable': (length) => `A=x; ${'A=$A$A; '.repeat(length / 8)}cat $A`,
  globs: (length) => `cat ${'*a'.repeat(length / 2)}b`,
};

/** The host saves output of up to 64 MB, which is 20 times as much as the other cases get. */
const saved = (parser, name, command, output) => ({
  parser,
  name: `saved by the host: ${name}`,
  make: (size) => ({ command, output: output({ ...size, length: 20 * size.length }), isSaved: true }),
});

/** Files that strain a language's own rules. They are a tenth of the size, since a larger one is not parsed. */
const FILES = {
  'orders.csv': lines((n) => `${n},tea,3.50,"a note, with a comma"`),
  'chain.ts': oneLine('app\n', (n) => `  .get('/${n}', () => {\n    run();\n  })\n`),
  'titles.cpp': lines((n) => `TEST_CASE("${n}", ${'"a", '.repeat(9)}`),
  'comments.ts': lines((n) => `/* ${n} */\n\nconst a${n} = 1;`),
  'nested.html': lines((n) => `${'<div id="a">\n'.repeat(30)}${n}${'\n</div>'.repeat(30)}`),
  'scripts.html': lines((n) => `<script id="a">\nfunction f${n}() {}\n</script>`),
  'Cargo.lock': lines((n) => `[[package]]\nname = "${word(n)}"\nversion = "1"\n`),
  'main.tf': lines((n) => `variable "${word(n)}" {\n  type = string\n}`),
  'Spec.scala': lines((n) => `it should "${word(n)}" in {\n  run()\n}`),
};

export const CASES = [
  ...Object.entries(FILES).map(([name, output]) => ({
    parser: 'map',
    name,
    make: (size) => ({ command: `cat ${name}`, output: output({ ...size, length: size.length / 10 }) }),
  })),
  ...Object.entries(OUTPUTS).flatMap(([parser, [command, outputs]]) =>
    Object.entries(outputs).map(([name, output]) => ({
      parser,
      name,
      make: (size) => ({ command, output: output(size) }),
    })),
  ),
  ...Object.entries(OUTPUTS).flatMap(([parser, [command, outputs]]) =>
    Object.entries(outputs).map(([name, output]) => ({
      parser,
      name: `cut: ${name}`,
      make: (size) => ({ command, output: output(size).replaceAll('\0', ''), isSaved: true }),
    })),
  ),
  ...Object.entries(COMMANDS).map(([name, command]) => ({
    parser: 'shell',
    name,
    make: ({ times, random }) => ({ command: command(1600 * times - 16, random), output: noise(1000) }),
  })),
  saved(
    'log',
    'a service',
    'npm start',
    lines((n) => `2026-03-04T10:00:00Z INFO request ${n} served in ${n % 97}ms`),
  ),
  saved('log', 'mutated', 'npm test', (size) => mutated('log', size).replaceAll('\0', '')),
  saved(
    'log',
    'short lines',
    'seq 9999999',
    lines((n) => n),
  ),
  saved(
    'table',
    'a CSV file past the line limit',
    'cat orders.csv',
    lines((n) => `${n},tea,3.50,"a note, with a comma"`),
  ),
];
