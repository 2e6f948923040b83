import { describe, expect, test } from 'vitest';
import { CUT, sample, steps, times, viewOf, word } from './views.ts';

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

test('each keeps them in little room too', () => {
  for (const [name, kept] of Object.entries(KEPT)) {
    const view = viewOf([...times(3000, (n) => `set up ${word(n)}`), ...sample(name)], CUT);
    for (const text of kept) expect(view, name).toContain(text);
  }
});

test.each<[string, (n: number) => string, string[]]>([
  ['dotnet', (n) => `  Passed Shop.Throws${word(n)}Error [${n} ms]`, ['  Failed Shop.Adds [2 ms]', 'Expected: 201']],
  [
    'Playwright',
    (n) => `[${n}/200] [firefox] › a.spec.ts:${n}:1 › ${word(n)}`,
    ['  1) [firefox] › a.spec.ts:9:1 › pays'],
  ],
  [
    'xcodebuild',
    (n) =>
      `CompileSwift normal arm64 /app/${word(n)}.swift\n    cd /app\nTest Case '-[A test${word(n)}]' passed (0.1 seconds).`,
    ["/app/Cart.swift:8:2: error: cannot find 'tax' in scope"],
  ],
  [
    'docker build',
    (n) => `#${n} [base ${n}/200] COPY ${word(n)} .\n#${n} 0.5 Setting up ${word(n)} (1.2) ...\n#${n} DONE 0.1s`,
    ['#201 [app 2/2] RUN make', '#201 0.31 make: no rule for target all'],
  ],
  ['pytest', (n) => `tests/test_a.py::test_raises_ValueError[${word(n)}] PASSED [ 50%]`, ['E   assert 1 == 2']],
  [
    'Terraform',
    (n) => `aws_s3_bucket.${word(n)}: Refreshing state... [id=${n}]`,
    ['  # aws_s3_bucket.logs will be destroyed'],
  ],
])('the passes and progress of %s fold, whatever their names', (_, noise, kept) => {
  const view = viewOf([...times(200, noise).join('\n').split('\n'), ...kept]);
  expect(
    view
      ?.split('\n')
      .map((row) => row.replace(/^\d+\t/, ''))
      .slice(1),
  ).toEqual(kept);
});

test.each<[string, (place: string, name: string) => string]>([
  [
    'Ruff',
    (place, name) =>
      `F401 \`${name}\` imported but unused\n --> ${place}\n  |\n1 | import ${name}\n  |        ^^\nhelp: Remove it`,
  ],
  ['mypy', (place, name) => `${place}: error: Name "${name}" is not defined in this scope  [name-defined]`],
  [
    'golangci-lint',
    (place, name) => `${place}: Error return value of \`${name}\` is not checked (errcheck)\n\t${name}()\n\t^`,
  ],
])('a message of %s is shown once, with every place and what it quotes there', (_, report) => {
  const reports = times(60, (n) => report(`src/${word(n)}.x:${n}:1`, `${word(n)}_io`));
  const view = viewOf([...reports.join('\n').split('\n'), 'src/odd.x:1:1: too many arguments']) ?? '';
  expect(view.match(/unused|not defined|not checked/g)).toHaveLength(1);
  for (let n = 2; n <= 60; n++) expect(view).toMatch(new RegExp(`src/${word(n)}.x:${n}:1 .${word(n)}_io`));
  expect(view).toContain('src/odd.x:1:1: too many arguments');
});

test('ten errors that say the same are each shown whole', () => {
  const errors = times(10, (n) => `src/a.ts(${n},1): error TS2304: Cannot find name 'order'.`);
  for (const error of errors) expect(viewOf([...steps(500), ...errors])).toContain(error);
});

test('every failure keeps its own values, though others have the same', () => {
  const report = (n: number) => [
    `  Failed Shop.${word(n)} [1 ms]`,
    '   Assert.Equal() Failure',
    'Expected: 200',
    'Actual:   404',
  ];
  const failures = Array.from({ length: 30 }, (_, n) => report(n)).flat();
  const view = viewOf([...times(900, (n) => `  Passed Shop.Case${n} [1 ms]`), ...failures]);
  expect(view?.match(/Expected: 200\n\d+\tActual: {3}404/g)).toHaveLength(30);
});

test('a hundred failures of one cause show it once, with their count and names, and leave room for another', () => {
  const report = (name: string, error: string) => [
    `________ ${name} ________`,
    ...times(30, (n) => `        step_${word(n)}()`),
    '>       assert run() == 0',
    `E       ${error}`,
    'tests/test_flags.py:40: AssertionError',
  ];
  const alike = Array.from({ length: 101 }, (_, n) => report(`test_flag[${word(n)}]`, 'assert 1 == 0'));
  const view = viewOf(alike.toSpliced(70, 0, report('test_help', "KeyError: 'width'")).flat(), CUT) ?? '';
  expect(view).toMatch(
    /assert 1 == 0\n\d+\ttests\/test_flags.py:40: AssertionError\nThe same message 100 more times: /,
  );
  expect(view).toContain(`[${word(100)}]`);
  expect(view).toMatch(/test_help.*KeyError: 'width'/s);
});

test("jest's summary folds only where it says nothing new", () => {
  const report = (got: number) => [
    '  ● adds',
    `    Received: ${got} ${'and more '.repeat(12)}`,
    '    at (a.test.js:1:1)',
  ];
  const passes = times(300, (n) => `PASS p${n}.test.js`);
  const view = viewOf([...report(1), ...passes, ...report(1), ...report(2), 'Tests: 2 failed']);
  expect(view?.match(/Received: \d/g)).toEqual(['Received: 1', 'Received: 2']);
});

test('a run cut by tail is still known', () => {
  expect(viewOf(sample('go-test').slice(-80))).toContain('--- FAIL: TestLeavesItsInputUnchanged');
});

test('a diff chained after a run stays whole', () => {
  const diff = ['@@ -1,19 +1,19 @@', ...times(18, (n) => ` ✓ item ${n}`), '-old', '+new'];
  for (const line of diff) expect(viewOf([...sample('jest'), ...diff])).toContain(line);
});

test('lines of an assertion that look like passes stay', () => {
  const diff = ['    - Expected', ...times(60, (n) => `      ✓ row ${n}`), '    + Received'];
  const view = viewOf([...times(400, (n) => `    ✓ case ${n}`), '  ● report › prints', '', ...diff]);
  for (const line of diff) expect(view).toContain(line);
});

test('a traceback keeps the library frame in which the error arose', () => {
  const frames = times(30, (n) => `  File "/venv/site-packages/${word(n)}.py", line ${n}, in load\n    load_${n}()`);
  const view = viewOf(['Traceback (most recent call last):', ...frames.join('\n').split('\n'), 'SyntaxError: invalid']);
  expect(view?.match(/load_\d+/g)).toEqual(['load_30']);
});

test("the host's notice of a cut stays, even amid warnings that fold", () => {
  const notice = '... [20265 characters truncated] ...';
  const warnings = times(50, (n) => `a.c:${n}:1: warning: unused variable 'v${n}' [-Wunused-variable]`);
  const lines = [...warnings, notice, ...warnings];
  expect(viewOf(lines)).toContain(`51\t${notice}`);
  expect(viewOf(lines, { roomBytes: 900 })).toContain(`51\t${notice}`);
});

test('in little room an ESLint error keeps the name of its file', () => {
  expect(viewOf(sample('eslint'), { roomBytes: 1500 })).toMatch(/orders\.js\n.*\n.*MAX_ORDERS/);
});

test('an error stands under the name of its Gradle task', () => {
  const lines = [...sample('gradle').slice(0, 200), '> Task :app:compileJava', 'App.java:3: error: cannot find symbol'];
  expect(viewOf(lines)).toMatch(/> Task :app:compileJava\n\d+\tApp\.java/);
});
