import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { byteLength, splitLines } from '../../../src/base/text.ts';
import { steps, times, viewOf } from './views.ts';

const amid = (noise: string[], ...middle: string[]): string[] => noise.toSpliced(noise.length / 2, 0, ...middle);
const clock = (n: number): string => new Date(n * 1000).toISOString();
const requests = times(1000, (n) => `${clock(n)} INFO GET /orders/${n} status=200 in ${n % 90}ms`);
const word = (n: number): string => n.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'.charAt(Number(digit)));

describe('noise', () => {
  test('a count keeps its start and end', () => {
    expect(viewOf(times(5000, String))).toBe(
      '1\t1\n2\t2\n3\t3\n4-4997 … 4,994 lines like line 1\n4998\t4998\n4999\t4999\n5000\t5000',
    );
  });

  test('a load error in the middle stays with its context and frames, whatever the last line claims', () => {
    const error = ["Error: Cannot find module './db'", ...times(5, (n) => `    at load (/project/app.js:${n}:1)`)];
    const view = viewOf([...amid(steps(4000), ...error), '0 failed']);
    for (const line of [...error, '2000\tok step 2000', '0 failed']) expect(view).toContain(line);
    expect(view?.length).toBeLessThan(600);
  });

  test.each([
    `${clock(5)} INFO leader changed`,
    `${clock(5)} INFO GET /orders/7 status=503 in 3ms`,
    'the moon is made of cheese',
  ])('an odd line stays: %s', (odd) => {
    const view = viewOf(amid(requests, odd));
    expect(view).toContain(`501\t${odd}`);
    expect(view?.length).toBeLessThan(1000);
  });

  test('a job that exits with another number stays', () => {
    const jobs = times(500, (n) => `job ${n} exited with code ${n === 300 ? 2 : 0}`);
    expect(viewOf(jobs)).toContain('job 300 exited with code 2');
  });

  test('counts of no errors are noise', () => {
    expect(viewOf(times(500, (n) => `batch ${n} done with 0 errors and error=nil`))?.length).toBeLessThan(400);
  });

  test('an error that differs only in its time is shown three times and then counted', () => {
    const view = viewOf([...times(500, (n) => `${clock(n)} ERROR connection refused`), ...steps(9)]);
    expect(view).toContain('4-500 … 497 repeats of errors above');
  });

  test('errors that differ at all stay, however many', () => {
    const errors = times(2000, (n) => `error: order ${n} is locked`);
    expect(viewOf([...steps(9000), ...errors])?.match(/is locked/g)).toHaveLength(2000);
  });

  test('each distinct line that a search for Error would find stays', () => {
    const view = viewOf([...steps(200), ...times(9, (n) => `called onErrorHook ${n} times`), ...steps(200)]);
    expect(view?.match(/onErrorHook/g)).toHaveLength(9);
  });

  test('a deep traceback keeps all its own frames, though they share a shape', () => {
    const frames = times(60, (n) => `  File "/project/part${n}.py", line ${n}, in load\n    load_next()`).flatMap(
      splitLines,
    );
    const view = viewOf(amid(requests, 'Traceback (most recent call last):', ...frames, "KeyError: 'id'"), {
      isForced: true,
    });
    expect(view?.match(/in load\n\d+\t {4}load_next/g)).toHaveLength(60);
  });

  test('a stack that a service prints again and again is shown three times', () => {
    const stack = [
      'Error: no route',
      '    at next (/project/node_modules/web/a.js:1:1)',
      '    at serve (/project/app.js:2:2)',
    ];
    const view = viewOf([...requests.flatMap((line) => [...stack, line]), ...steps(9)]);
    expect(view?.match(/at serve/g)).toHaveLength(3);
  });

  test('logs of JSON lines fold', () => {
    const lines = times(500, (n) => JSON.stringify({ level: 'info', time: clock(n), msg: 'served', id: n }));
    expect(viewOf(lines)).toContain('494 lines like line 1');
  });

  test('a CI log folds even where its lines all differ', () => {
    const lines = times(
      400,
      (n) => `2026-03-04T10:00:00.1234567Z ${n === 200 ? 'fatal: no tag' : `set up ${word(n)}`}`,
    );
    expect(viewOf(lines)).toContain('fatal: no tag');
    expect(viewOf(lines)?.length).toBeLessThan(900);
  });

  test('a log of act folds too', () => {
    const lines = times(400, (n) => (n % 9 ? `[CI/test]   | set up ${word(n)}` : `[CI/test] ⭐ Run ${word(n)}`));
    const view = viewOf(amid(lines, '[CI/test]   | --- FAIL: TestSum (0.00s)', '[CI/test]   | FAIL'));
    expect(view).toContain('--- FAIL: TestSum');
    expect(view?.length).toBeLessThan(2500);
  });

  test('redrawn progress shows its last state, and an error that it drew over', () => {
    const frames = times(100, (n) => `Receiving: ${n}%`);
    expect(viewOf([frames.join('\r')])).toBe('1\t…Receiving: 100%');
    expect(viewOf([frames.toSpliced(98, 0, 'error: bad pack').join('\r')])).toContain('…error: bad pack');
  });

  test('a very long line is cut around its error', () => {
    const view = viewOf(amid(steps(9000), `${'x '.repeat(9000)}fatal: disk full ${'y '.repeat(9000)}`));
    expect(view).toMatch(/4501\t….*fatal: disk full.*…/);
    expect(view?.length).toBeLessThan(4500);
  });
});

describe.each([[{}], [{ isForced: true, budgetBytes: 3000 }]])('numbers, with %j', (options) => {
  const openLines = (lines: string[]): number[] =>
    [...(viewOf(lines, options) ?? '').matchAll(/^(\d+)\t/gm)].map(([, line]) => Number(line)).slice(3, -3);

  test.each<[string, number[], (n: number, isOdd: boolean) => string]>([
    ['a rare status', [300], (n, isOdd) => `job ${n} finished with status ${isOdd ? 137 : 0}`],
    ['a rare status near the start', [8], (n, isOdd) => `job ${n} finished with status ${isOdd ? 1 : 0}`],
    ['a burst', times(11, String).map((n) => 30 + Number(n)), (n, isOdd) => `GET /item/${n} ${isOdd ? 503 : 200}`],
    ['a number far above the rest', [300], (n, isOdd) => `lag ${isOdd ? 98765 : n % 3} ms`],
    ['a duration in a larger unit', [300], (n, isOdd) => `sync ${n} took ${isOdd ? '40s' : `${n % 90}ms`}`],
    ['a number far below the rest', [300], (n, isOdd) => `${clock(n)} INFO wrote ${isOdd ? 0 : 5000 + n * 7} rows`],
    [
      'no counter, id, time or ordinary duration',
      [],
      (n) => `${clock(n * 7)} INFO ${n} id=${(n * 7919) % 9973} ${n % 97 ? 1 : 9}ms`,
    ],
  ])('%s stays', (_, odd, line) => {
    expect(openLines(times(600, (n) => line(n, odd.includes(n))))).toEqual(odd);
  });

  test.each<[string, (n: number) => string]>([
    ['seconds since 1970', (n) => `heartbeat at ${1_700_000_000 + n * 7}`],
    ['hexadecimal ids', (n) => `request 1${((n * 2_654_435_761) % 2 ** 28).toString(16)} served`],
    ['round batches', (n) => `copied ${n * 100} rows`],
  ])('%s are no data', (_, line) => {
    expect(viewOf(times(600, line), options)).toContain('594 lines like line 1');
  });

  test('the first line with a second status stays, however common that becomes', () => {
    expect(openLines(times(600, (n) => `GET /item/${n} ${n < 300 ? 200 : 503}`))).toEqual([300]);
  });
});

describe('skipped tests', () => {
  test.each([
    'ok 300 - step # SKIP no db',
    'ok 300 - step # TODO later',
    ' ✓ test/db.test.ts (5 tests | 2 skipped) 3ms',
    '[INFO] Tests run: 4, Failures: 0, Errors: 0, Skipped: 2, Time elapsed: 0.1 s - in shop.DbTest',
    'tests/test_db.py ..ss.   [ 50%]',
  ])('%s is no pass', (skip) => {
    const passes = times(600, (n) => `ok ${n} - step`);
    expect(viewOf(amid(passes, skip))).toContain(`301\t${skip}`);
  });

  test('many are counted apart', () => {
    const view = viewOf(times(600, (n) => `ok ${n} - step${n > 100 && n <= 200 ? ' # SKIP' : ''}`));
    expect(view).toContain('397 pass lines, 95 lines of skipped or todo tests');
  });
});

describe('answers pass whole', () => {
  const file = (path: string): string[] =>
    splitLines(readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8'));
  const rows = (line: (n: number) => string): string[] => times(300, line);
  test.each<[string, string[]]>([
    ['psql rows', [' id | level | text', '----+-------+-----', ...rows((n) => ` ${n} | INFO | user ${n} signed in`)]],
    ['one psql column', [' name', '------', ...rows((n) => ` User ${n}`), '(300 rows)']],
    ['sqlite rows', rows((n) => `${clock(n)}|order ${n}|paid`)],
    ['CSV', rows((n) => `${clock(n)},INFO,order ${n}`)],
    ['CSV with semicolons', rows((n) => `order ${n};paid;${n}`)],
    ['tab-separated rows', rows((n) => `${n}\torder ${n}`)],
    ['a column of numbers', rows((n) => String((n * 7919) % 1000))],
    ['numbers in a sentence', rows((n) => `issue ${n * 7} is open`)],
    ['numbers beside a counter', rows((n) => `user ${n} owes ${(n * 7919) % 1000}`)],
    ['a column of words', rows((n) => (n % 9 ? 'paid' : 'open'))],
    ['ls -l', rows((n) => `-rw-r--r-- 1 user user 1${n} Mar 14 10:00 photo${n}.jpg`)],
    ['ps', rows((n) => `user      ${n}  0.0  0.1 ?  S  10:00  0:00 worker ${n}`)],
    ['paths', rows((n) => `src/orders/item${n}.ts`)],
    ['git status', rows((n) => `\tmodified:   src/item${n}.ts`)],
    ['search hits', rows((n) => `src/item${n}.ts:4:log INFO saved`)],
    ['help text', rows((n) => `  --level${n}    Sets level ${n}`)],
    ['YAML', rows((n) => `- name: pod-${n}\n  phase: Running\nkind: Pod`).flatMap(splitLines)],
    [
      'JSON',
      splitLines(
        JSON.stringify(
          rows(String).map((id) => ({ id, state: 'paid in full' })),
          null,
          2,
        ),
      ),
    ],
    ['JSON lines', rows((n) => JSON.stringify({ id: n, level: n % 5 }))],
    ['a diff', ['@@ -1,300 +1,300 @@', ...rows((n) => ` ${clock(n)} INFO step ${n}`)]],
    ['a dependency tree', rows((n) => `[INFO] +- org.shop:part${n}:jar:1.${n}:compile`)],
    ['source code', file('src/config/settings.ts')],
    ['prose', file('LICENSE')],
    ['nothing', []],
  ])('%s', (_, lines) => {
    expect(viewOf(lines)).toBeUndefined();
  });

  test('unless they are forced', () => {
    expect(
      viewOf(
        rows((n) => `${n},paid`),
        { isForced: true },
      ),
    ).toContain('294 lines like line 1');
  });
});

describe('a budget', () => {
  test('shows the first errors and the end, and counts the errors that do not fit', () => {
    const lines = [...steps(500), ...times(900, (n) => `error: order ${n} is locked`), ...steps(500), 'done'];
    const view = viewOf(lines, { isForced: true, budgetBytes: 1500 }) ?? '';
    const missing = Number(/\d+-\d+ … (\d+) error lines not shown/.exec(view)?.[1]);
    expect(byteLength(view)).toBeLessThanOrEqual(1500);
    expect(view).toContain('501\terror: order 1 is locked');
    expect(view).toMatch(/1901\tdone$/);
    expect(missing + (view.match(/is locked/g)?.length ?? 0)).toBe(900);
  });

  test('finds a different error behind a flood of one', () => {
    const lines = [...times(30_000, (n) => `error: order ${n} is locked`), 'fatal: disk full', ...steps(100)];
    expect(viewOf(lines, { isForced: true, budgetBytes: 1500 })).toContain('30001\tfatal: disk full');
  });

  test('shows the start of a manual, not its prose about errors', () => {
    const manual = times(900, (n) => `The call ${word(n)} ${n % 5 ? 'opens a file' : 'may return an error'}.`);
    const view = viewOf(amid(manual, 'fatal: no such page'), { isForced: true, budgetBytes: 1500 });
    expect(view).toContain(times(20, (n) => `${n}\t${manual[n - 1]}`).join('\n'));
    expect(view).toContain('451\tfatal: no such page');
  });

  test('finds an error and its frames in the middle of a log too long to judge line by line', () => {
    const lines = amid(steps(120_000), 'Error: lost 42', '    at load (/project/app.js:1:1)');
    const view = viewOf(lines, { isForced: true, budgetBytes: 1500 });
    expect(view).toContain('60001\tError: lost 42\n60002\t    at load');
    expect(view).toMatch(/120002\tok step 120000$/);
  });

  test('too small for any row gives no view', () => {
    expect(viewOf(steps(100), { isForced: true, budgetBytes: 5 })).toBeUndefined();
  });
});
