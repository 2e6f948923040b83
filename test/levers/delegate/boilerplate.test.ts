import { expect, test } from 'vitest';
import { checkAnswer, withoutOuterFence } from '../../../src/levers/delegate/boilerplate.ts';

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

const flawIn = async (text, target) => (await checkAnswer(text, target, [{ name: `own-${target}`, text: '' }])).flaw;

test.each([
  ['a.py', 'def a():\n    return 1\n'],
  ['a.ini', 'any (text\n'],
  ['a.js', ODD],
  ['a.js', `const brace = '{';\n${ODD}`],
  ['a.c', 'int b(void) {\n  each(x, int *) { a(); }\n}\n'],
  [
    'a.h',
    '#ifdef __cplusplus\nextern "C" {\n#endif\nBEGIN_DECLS /* :( */\nint a(void) NOTHROW;\n#ifdef __cplusplus\n}\n#endif\n',
  ],
  ['a.rs', 'fn size() -> usize {\n    let raw = bytes();\n    measure(&raw)\n}\n'],
  ['a.tsx', 'export const Sign = () => (\n  <b>\nSalt & pepper are free.\n  </b>\n);\n'],
  ['a.css', '@container (width > 30em) {\n  p { margin: 0; }\n}\n'],
  ['a.css', '@import url(a.css) layer(base) supports(display: grid);\n'],
  ['a.py', 'HELP = """\n```sh\nrun it\n```\n"""\n'],
  ['a.yaml', '{{- if .Values.on }}\nkind: Service\n{{- end }}\nname: web\n'],
  ['a.json', '{\n  // A comment\n  "a": 1,\n}\n'],
  ['a.rst', 'Read this first.\n\nUsage\n~~~~~\n'],
])('%s is taken, whatever the parser makes of %j', async (target, text) => {
  expect(await flawIn(text, target)).toBeUndefined();
});

test.each([
  ['a.json', '{"a": 1,\n', /stops in the middle/],
  ['a.js', `${ODD}function c() {\n`, /stops in the middle/],
  ['a.go', 'package a\n\nfunc b() {\n\tif c {\n\t\td()\n\t}\n', /stops in the middle/],
  ['a.py', 'def a():\n    return b(1,\n', /stops in the middle/],
  ['a.toml', '```toml\na = 1\n', /unclosed fence/],
  ['a.js', 'Sure!\n```js\nconst a = 1;\n```\nThat is all.\n', /outside its fence/],
  ['a.yaml', "I can't help with that.\n", /refusal/],
  ['a.ts', 'Here is the file that you asked for:\nexport const a = 1;\n', /not typescript alone/],
  ['a.py', 'the spec does not say what to write\n', /not python alone/],
])('%s is refused for %j', async (target, text, flaw) => {
  expect(await flawIn(text, target)).toMatch(flaw);
});
