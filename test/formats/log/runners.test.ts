import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { plain } from '../../../src/formats/render.ts';
import { sample, steps, times, viewOf } from './views.ts';

const VITEST = [
  'billing > rounds half up',
  'AssertionError: expected 10.5 to deeply equal 11',
  'orders > applies the default currency',
  "AssertionError: expected { currency: 'EUR'",
  '+   "currency": "EUR",',
  'stock > handles a zero quantity',
  "TypeError: Cannot read properties of undefined (reading 'cents')",
  'FAIL  test/reviews.test.js',
  "Cannot find module '../src/ratings.js'",
  'test/billing.test.js:14:62',
  'Tests  3 failed | 151 passed (154)',
];
const NODE = [
  'rounds half up',
  '10.5 !== 11',
  'applies the default currency',
  "+   currency: 'EUR',",
  'handles a zero quantity',
  "Cannot read properties of undefined (reading 'cents')",
  'src/money.js:2:55',
  "Cannot find module '/project/src/ratings.js'",
  'fail 4',
];
const JUNIT = [
  'sumsSeveralLines',
  'java.lang.AssertionError: expected:<5> but was:<20>',
  'roundsHalfUp',
  'java.lang.AssertionError: expected:<5> but was:<4>',
  'ignoresEmptyInput',
  'java.lang.NumberFormatException: For input string: ""',
  'at shop.ReviewsTest.ignoresEmptyInput(ReviewsTest.java:24)',
];

/** Of each captured run: every failure's name and first error line, and the totals. */
const KEPT: Record<string, string[]> = {
  'vitest-default': VITEST,
  'vitest-verbose': VITEST,
  jest: [
    '● billing › rounds half up',
    'Received: 10.5',
    '● orders › applies the default currency',
    '+   "currency": "EUR",',
    '● stock › handles a zero quantity',
    "TypeError: Cannot read properties of undefined (reading 'cents')",
    'at cents (src/money.js:2:55)',
    'FAIL test/reviews.test.js',
    "Cannot find module '../src/ratings.js'",
    '3 failed, 151 passed, 154 total',
  ],
  'node-spec': NODE,
  'node-tap': NODE,
  pytest: [
    '_ test_rounds_half_up _',
    'E       AssertionError: assert 10.5 == 11',
    '_ test_applies_the_default_currency _',
    "{'currency': 'EUR'} != {'currency': 'USD'}",
    '_ test_survives_a_round_trip _',
    'JSONDecodeError: Expecting property name',
    'shop.py:13: in load',
    'ERROR at setup of test_sums_several_lines',
    "No such file or directory: 'rates.csv'",
    '3 failed, 164 passed, 1 error',
  ],
  'go-test': [
    'coupons/coupons.go:12:29: undefined: prefix',
    '--- FAIL: TestRoundsHalfUp',
    'billing_test.go:19: Total() = 4, want 5',
    '--- FAIL: TestAppliesTheDefaultCurrency/JPY',
    'orders_test.go:45: minor units of JPY:',
    'want 0',
    '--- FAIL: TestLeavesItsInputUnchanged',
    'panic: runtime error: invalid memory address',
    '/project/stock/stock.go:7',
  ],
  'cargo-test': [
    'billing::tests::rounds_half_up ... FAILED',
    'assertion `left == right` failed',
    'right: 5',
    'stock::tests::ignores_empty_input ... FAILED',
    'ParseIntError { kind: Empty }',
    'at ./src/stock.rs:27:20',
    '166 passed; 2 failed',
  ],
  maven: [...JUNIT, 'Tests run: 42, Failures: 2, Errors: 1', 'BUILD FAILURE'],
  gradle: [...JUNIT, 'at shop.Reviews.total(Reviews.java:5)', '42 tests completed, 3 failed'],
  tsc: [
    'src/accounts.ts:3:96 - error TS2339',
    "Type 'undefined' is not assignable",
    'src/tax.ts:5:',
    'Found 30 errors',
  ],
  eslint: [
    '/project/src/orders.js',
    "'MAX_ORDERS' is not",
    "'MAX_SEARCH' is not",
    "'MAX_STOCK' is not",
    "Duplicate key 'de'",
    '154 problems',
  ],
  gcc: [
    'search.c:12:13: error: expected ‘;’',
    'stock.c:5:51: error: ‘const struct line’ has no member',
    'lines[i].price',
  ],
  clang: ["search.c:12:13: error: expected ';'", "stock.c:5:52: error: no member named 'price'", 'lines[i].price'],
  npm: ['npm error path /project/barcode', 'fatal error: zbar.h: No such file or directory'],
  pip: ['Failed building wheel for barcode', 'fatal error: zbar.h: No such file or directory'],
};

describe.each(Object.entries(KEPT))('a failing run of %s', (name, kept) => {
  test('keeps each failure, its first error line and the totals', () => {
    const view = viewOf(sample(name));
    for (const text of kept) expect(view).toContain(text);
  });

  test('gives the reviewed view', async () => {
    await expect(`${viewOf(sample(name))}\n`).toMatchFileSnapshot(`../../samples/log/${name}.view`);
  });

  test('keeps them when it follows other output', () => {
    const view = viewOf([...steps(300), ...sample('go-test'), ...sample(name)]);
    for (const text of kept) expect(view).toContain(text);
  });

  test('keeps them where a terminal padded its lines', () => {
    const view = viewOf(sample(name).map((line) => `${line}  `));
    for (const text of kept) expect(view).toContain(text);
  });

  test('keeps them in a CI log', () => {
    const view = viewOf(sample(name).map((line) => `test\tRun\t2026-03-04T10:00:00.1234567Z ${line}`));
    for (const text of kept) expect(view).toContain(text);
  });
});

test('every error of tsc keeps its place, and a shared message is shown once', () => {
  const places = sample('tsc').flatMap((line) => plain(line).match(/^\S+(?= - error)/) ?? []);
  const view = viewOf(sample('tsc'));
  expect(places.filter((place) => view?.includes(place))).toHaveLength(30);
  expect(view?.match(/error TS\d+/g)).toHaveLength(3);
});

test('every error of a compiler can be read back, whatever it quotes', () => {
  const name = fc.constantFrom("'id'", "'{ a: 1; b: 2 }'", "'a b'", "''");
  const error = fc.tuple(fc.nat(2), name, name);
  const wordings = [
    (a, b) => [`error TS2339: Property ${a} does not exist on type ${b}.`],
    (a, b) => [`error TS7053: Key ${a} can't be used to index this.`, `  No signature was found on ${b}.`],
    (a) => [`error TS2304: Cannot find name ${a}.`],
  ];
  fc.assert(
    fc.property(fc.array(error, { minLength: 40, maxLength: 80 }), (errors) => {
      const reports = errors.map(([kind, a, b], n) => `src/a.ts(${n + 1},1): ${wordings[kind](a, b).join('\n')}`);
      const found: string[] = [];
      for (const row of viewOf(reports.join('\n').split('\n'))?.split('\n') ?? []) {
        const [, usual = '', places] = /^The same error(?:, but .* in place of (.*),)? at: (.*)/.exec(row) ?? [];
        const first = found.at(-1) ?? '';
        if (/^\d+\t /.test(row)) found.push(`${found.pop()}\n${row.split('\t')[1]}`);
        else if (/^\d+\t/.test(row)) found.push(row.split('\t')[1]);
        for (const item of places?.split(/; (?=src)/) ?? []) {
          const words = item.match(/'.*?'/g) ?? [];
          const isEverySlot = usual.match(/'.*?'/g)?.length === first.match(/ '.*?'/g)?.length;
          fc.pre(isEverySlot);
          const placed = first.replace(/^\S+(?=:)/, item.split(' ')[0]);
          found.push(placed.replace(/(?<= )'.*?'/g, (same) => words.shift() ?? same));
        }
      }
      expect(found.sort()).toEqual(reports.sort());
    }),
  );
});

test('a passage that two failures share is shown once, and the line under each name always', () => {
  const stack = times(4, (n) => `      at connect${n} (src/database/connection-pool.js:${n}:1)`);
  const report = (name: string) => [`  ● orders › ${name}`, '', '    connect ECONNREFUSED', '', ...stack, ''];
  const view = viewOf([...times(300, (n) => `    ✓ case ${n}`), ...report('saves'), ...report('loads'), 'Time: 1 s']);
  expect(view?.match(/ECONNREFUSED/g)).toHaveLength(2);
  expect(view).toContain(`305\t${stack[0]}`);
  expect(view).toContain('314-317 … the text of lines 305-308 again');
});

test("jest's summary folds where it says nothing new, also of two tests with one name", () => {
  const file = (name: string, got = 1) => [`FAIL ${name}`, '  ● adds', `    Received: ${got}`, `    at (${name}:1:1)`];
  const first = [...file('a.test.js'), ...file('b.test.js'), ...times(300, (n) => `PASS p${n}.test.js`)];
  const view = viewOf([...first, ...file('a.test.js', 2), ...file('b.test.js'), 'Time: 1 s']);
  expect(view?.match(/FAIL \w/g)).toEqual(['FAIL a', 'FAIL b', 'FAIL a']);
  expect(view).toContain('Received: 2');
});

test("Maven's summary and vitest's line for a file stay where the report is cut off", () => {
  const maven = sample('maven').filter((line) => !line.includes('roundsHalfUp(shop.'));
  expect(viewOf(maven)).toContain('SearchTest.roundsHalfUp:19 expected');
  const vitest = sample('vitest-default').filter((line) => !plain(line).startsWith(' FAIL  test/stock'));
  expect(viewOf(vitest)?.match(/❯ \S+ \(14 tests/g)).toEqual(['❯ test/stock.test.js (14 tests']);
});

test("node:test's values stay unless its message was written from them", () => {
  const failure = (isGenerated: boolean, actual: string) => [
    ...times(300, (n) => `  ✔ case ${n} (1ms)`),
    '  ✖ adds (1ms)',
    `      generatedMessage: ${isGenerated},`,
    `      actual: ${actual},`,
    'ℹ fail 1',
  ];
  expect(viewOf(failure(true, '4'))).not.toContain('actual');
  expect(viewOf(failure(false, '4'))).toContain('actual: 4');
  expect(viewOf(failure(true, 'null'))).toContain('actual: null');
});

test('a passing test about an error class folds, and one that prints an error stays', () => {
  const lines = [...times(300, (n) => `  ✔ throws RangeError ${n}`), '  ✔ retried after TypeError: x', ...steps(9)];
  expect(viewOf(lines)?.match(/\w+Error/g)).toEqual(['TypeError']);
});

test('a run cut by tail is still known', () => {
  expect(viewOf(sample('go-test').slice(-80))).toContain('--- FAIL: TestLeavesItsInputUnchanged');
});

test('a diff and source chained after a run stay whole', () => {
  const diff = ['@@ -1,9 +1,9 @@', ...times(8, (n) => ` ✓ item ${n}`), '-old', '+new'];
  const source = times(6, (n) => `    ${n} | return nil`);
  const view = viewOf([...sample('jest'), ...diff, ...source]);
  for (const line of [...diff, ...source]) expect(view).toContain(line);
});

test('lines of an assertion that look like passes or repeat stay', () => {
  const diff = ['    - Expected', ...times(60, (n) => `      ✓ row ${n}`), '    + Received'];
  const view = viewOf([...times(400, (n) => `    ✓ case ${n}`), '  ● report › prints', '', ...diff]);
  for (const line of diff) expect(view).toContain(line);
});

test('a retry that fails differently is shown in full', () => {
  const attempt = (got: number): string[] => [
    '--- FAIL: TestSum (0.00s)',
    '    sum_test.go:9: wrong',
    `        got ${got}`,
  ];
  const view = viewOf([...steps(200), ...attempt(1), ...attempt(2), ...attempt(1), 'FAIL']);
  expect(view?.match(/sum_test.go:9/g)).toHaveLength(2);
  expect(view).toContain('got 2');
});

test("the host's notice of a cut stays, even amid a folded warning", () => {
  const notice = '... [20265 characters truncated] ...';
  const warnings = times(50, (n) => `warning: unused variable: \`v${n}\``);
  const lines = [...warnings, notice, ...warnings];
  expect(viewOf(lines)).toContain(`51\t${notice}`);
  expect(viewOf(lines, { budgetBytes: 220 })).toContain(`51\t${notice}`);
});

test('under a budget an ESLint error keeps the name of its file', () => {
  const view = viewOf(sample('eslint'), { isForced: true, budgetBytes: 900 });
  expect(view).toMatch(/orders\.js\n.*\n.*MAX_ORDERS/);
});

test('a failure in the list of tests folds only where its report is there too', () => {
  const lines = sample('vitest-verbose');
  expect(viewOf(lines)).not.toMatch(/[×→] /);
  expect(viewOf(lines.slice(0, 160))).toMatch(/× test\/stock.* zero quantity 6ms\n\d+\t +→ Cannot read/);
});

test('of two failures with one name, neither folds where one report is cut off', () => {
  const lines = [...times(300, (n) => ` ✓ case ${n}`), ' × adds 1ms', ' × adds 2ms', ' FAIL  a.test.js > adds', 'end'];
  expect(viewOf(lines)?.match(/× adds/g)).toHaveLength(2);
});

test('three warnings of a kind stay, but beside a failure only one', () => {
  const warnings = times(90, (n) => `src/part${n}.c:3:65: warning: unused parameter 'flags' [-Wunused-parameter]`);
  const countIn = (...last: string[]) => viewOf([...warnings, ...last])?.match(/: warning: /g)?.length;
  expect([countIn('done'), countIn("a.c:1:1: error: expected ';'")]).toEqual([3, 1]);
});

test('folded warnings never follow the name of a file that has no line shown', () => {
  expect(viewOf(sample('eslint'))?.match(/\w+\.js$/gm)).toEqual(
    ['accounts', 'orders', 'search', 'stock', 'tax'].map((name) => `${name}.js`),
  );
});

test('a failed Gradle task does not stand under the name of the task before it', () => {
  expect(viewOf(sample('gradle'))?.match(/> Task .*/g)).toEqual(['> Task :storefront:test FAILED']);
  const lines = [...sample('gradle').slice(0, 200), '> Task :app:compileJava', 'App.java:3: error: cannot find symbol'];
  expect(viewOf(lines)).toMatch(/> Task :app:compileJava\n\d+\tApp\.java/);
});

test("cargo's count of warnings folds only where all of them are duplicates", () => {
  const totalsIn = (lines: string[]) => viewOf(lines)?.match(/generated \d+ warnings/g);
  expect(totalsIn(sample('cargo-test'))).toEqual(['generated 6 warnings']);
  const withNew = sample('cargo-test').map((line) => line.replace('6 warnings (6 dup', '16 warnings (6 dup'));
  expect(totalsIn(withNew)).toEqual(['generated 6 warnings', 'generated 16 warnings']);
});
