import { expect, test } from 'vitest';
import { flawIn, withoutOuterFence } from '../../../src/levers/delegate/boilerplate.ts';

test.each([
  ['\n```py\r\n  a = 1\r\n```\r\n', false, '  a = 1\n'],
  ['a = """\n```\nb\n```\n"""', false, 'a = """\n```\nb\n```\n"""\n'],
  ['```markdown\n# A\n```\nb\n```\n```', true, '# A\n```\nb\n```\n'],
  ['````\n```sh\na\n```\n````', true, '```sh\na\n```\n'],
  ['```sh\na\n```\ntext\n```sh\nb\n```', true, '```sh\na\n```\ntext\n```sh\nb\n```\n'],
])('only an outer fence is taken from %j', (answer, isMarkdown, text) => {
  expect(withoutOuterFence(answer, isMarkdown)).toBe(text);
});

const ODD = 'function a() {\n  return 1;\n}\nconst b = 1 |> c(%);\n';
const MACROS = '#define EACH(x) for (;;)\nint a(void) {\n  return 1;\n}\nint b(void) {\n  each(x, int *) { a(); }\n}\n';

test.each([
  ['sound code', 'def a():\n    return 1\n', 'a.py', '', undefined],
  ['a type without a parser', 'any (text\n', 'a.ini', '', undefined],
  ['broken JSON', '{"a": 1,\n', 'a.json', '', /does not parse as json/],
  ['an unclosed fence', '```toml\na = 1\n', 'a.toml', '', /unclosed fence/],
  ['a refusal', "I can't help with that.\n", 'a.yaml', '', /refusal/],
  ['syntax that the reference lacks', ODD, 'a.js', 'const a = 1;', /does not parse/],
  ['syntax that the grammar fails on in the reference too', ODD, 'a.js', ODD, undefined],
  ['half a file, whatever the reference', `${ODD}function c() {\n`, 'a.js', ODD, /does not parse/],
  ['C with macros', MACROS, 'a.c', '', undefined],
  ['half of C with macros', `${MACROS}int c(void) {\n`, 'a.c', '', /does not parse/],
])('%s is judged rightly', async (_kind, text, target, reference, flaw) => {
  const found = await flawIn(text, target, [{ name: `own-${target}`, text: reference }]);
  expect(found).toEqual(flaw && expect.stringMatching(flaw));
});
