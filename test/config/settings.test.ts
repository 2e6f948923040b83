import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sandbox } from '../../evals/harness/sandbox.mjs';
import { isPassthrough } from '../../src/config/passthrough.ts';
import { loadSettings } from '../../src/config/settings.ts';

function load(file, env = {}) {
  const box = sandbox();
  if (file !== undefined) box.write(join(box.home, '.claude/shunt/config.json'), file);
  return { ...loadSettings({ HOME: box.home, ...env }), box };
}

test("with no file, the settings are the design's defaults", () => {
  const { settings, sources, problems, box } = load();
  expect(settings).toMatchObject({
    mode: 'condense',
    min_lines: 350,
    min_bytes: 16_000,
    shed: 'auto',
    slice_budget_lines: 700,
  });
  expect(settings.state_dir).toBe(join(box.home, '.local/state/shunt'));
  expect([sources, problems]).toEqual([{}, []]);
});

test("a variable wins over shuntkit's, which wins over the file", () => {
  const file = '{"min_lines": 100, "min_bytes": 100, "model": "sonnet"}';
  const { settings, sources } = load(file, {
    SHUNT_MIN_LINES: '300',
    SHUNTKIT_MIN_LINES: '200',
    SHUNTKIT_MIN_BYTES: '200',
  });
  expect(settings).toMatchObject({ min_lines: 300, min_bytes: 200, model: 'sonnet', slice_budget_lines: 600 });
  expect(sources).toMatchObject({ min_lines: 'SHUNT_MIN_LINES', min_bytes: 'SHUNTKIT_MIN_BYTES' });
});

test('off in either place is off', () => {
  expect(load('{"disabled": true}', { SHUNT_DISABLED: '0' }).settings.disabled).toBe(true);
  expect(load('{"disabled": false}', { SHUNT_DISABLED: '1' }).settings.disabled).toBe(true);
  expect(load('{"disabled": false}', { SHUNT_DISABLED: '' }).settings.disabled).toBe(false);
});

test('a file with a BOM, CRLF, comments, a last comma and other letter case reads like a clean one', () => {
  const { settings, problems } = load(
    '\ufeff{\r\n  // ours\r\n  "Mode": "Redirect",\r\n  "MIN_LINES": "500",\r\n}\r\n',
  );
  expect([settings.mode, settings.min_lines, problems]).toEqual(['redirect', 500, []]);
});

test('a bad value gets the default and names its fix, and a bad model turns the worker off', () => {
  const { settings, problems } = load('{"min_lines": -1, "noisy_patterns": ["("], "minlines": 1}', {
    SHUNT_MODEL: '--help',
  });
  expect(settings).toMatchObject({ min_lines: 350, noisy_patterns: [], model: '' });
  expect(problems.map(({ key }) => key)).toEqual([undefined, 'min_lines', 'noisy_patterns', 'model']);
  expect(problems[1].message).toContain('Set it to a whole number');
});

test('a file that does not parse is ignored, with the line at fault', () => {
  const { settings, problems } = load('{\n"min_lines": 10\n"mode": "redirect"}');
  expect(settings.min_lines).toBe(350);
  expect(problems[0].message).toContain('line 3');
});

test('a list in a variable is JSON or has commas, and braces keep theirs', () => {
  const globs = (text) => load(undefined, { SHUNT_PASSTHROUGH_GLOBS: text }).settings.passthrough_globs;
  expect(globs('*.{c,h}, docs/**')).toEqual(['*.{c,h}', 'docs/**']);
  expect(globs('["a,b"]')).toEqual(['a,b']);
  expect(globs('[]')).toEqual([]);
});

test.each([
  ['*.sql', '/project/db/SCHEMA.SQL', true],
  ['docs/**', '/project/.hidden/docs/a/b.ts', true],
  ['./src/a.ts', 'C:\\project\\src\\a.ts', true],
  ['/project/src/*.ts', '/project/src/a.ts', true],
  ['docs/**', '/project/mydocs/b.ts', false],
])('the glob %s against %s gives %s', (glob, path, isMatch) => {
  expect(isPassthrough(path, { passthrough_globs: [glob] })).toBe(isMatch);
});
