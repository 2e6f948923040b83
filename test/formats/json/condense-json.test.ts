import fc from 'fast-check';
import { expect, test } from 'vitest';
import { condenseJson, isJson } from '../../../src/formats/json/condense-json.ts';
import { samplePath, sampleText, times, viewOf } from '../drafts.ts';

function view(text: string): string {
  const part = condenseJson(text);
  const shown = viewOf(part?.draft, part?.lines ?? []);
  expect(part?.lines.join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
  return shown;
}

const sample = sampleText('json/review-comments');
const comments = JSON.parse(sample);

test('the view of review comments is the reviewed one', async () => {
  await expect(view(sample)).toMatchFileSnapshot(samplePath('json/review-comments.view'));
});

test('indentation, CRLF and a byte order mark change nothing', () => {
  expect(view(`\ufeff${JSON.stringify(comments, null, 4).replaceAll('\n', '\r\n')}\r\n`)).toBe(view(sample));
});

test('JSON that is laid out already keeps its own lines', () => {
  const text = JSON.stringify(comments, null, 2);
  expect(condenseJson(text)?.lines).toEqual(text.split('\n'));
});

test('every item keeps its prose and what identifies it, in every layout', () => {
  const layouts = [
    (items) => JSON.stringify(items),
    (items) => items.map((item) => JSON.stringify(item)).join('\n'),
    (items) => JSON.stringify(items.slice(0, 2)) + JSON.stringify(items.slice(2)),
    (items) => `=== comments ===\n${JSON.stringify({ data: { items } }, null, '\t')}\ndone`,
  ];
  const bodies = fc.array(fc.oneof(fc.string({ unit: 'binary' }), fc.lorem(), fc.constant('LGTM')), {
    minLength: 1,
    maxLength: 20,
  });
  fc.assert(
    fc.property(bodies, fc.constantFrom(...layouts), (all, layOut) => {
      const items = all.map((body, i) => ({ ...comments[i % 4], id: 70_000 + i, state: 'open', body }));
      const shown = view(layOut(items))
        .split(/"id": (?=7\d{4},)/)
        .slice(1);
      expect(shown).toHaveLength(items.length);
      items.forEach(({ body, path, line, user }, i) => {
        for (const [name, value] of Object.entries({ body, path, line, login: user.login, state: 'open' })) {
          expect(shown[i]).toContain(`"${name}": ${JSON.stringify(value)}`);
        }
      });
    }),
  );
});

test('big numbers and escapes stay as written', () => {
  const text = sample.replace('"id":9001', '"id":12345678901234567890123,"ratio":1.50E+3,"note":"\\u003cb\\u003e \\/"');
  expect(view(text)).toContain('"id": 12345678901234567890123,\n  "ratio": 1.50E+3,\n  "note": "\\u003cb\\u003e \\/",');
});

test('a long uniform array keeps its ends, its count and its odd items', () => {
  const checks = times(500, (i) => ({
    id: i,
    name: `check-${i}`,
    status: i === 250 ? 'stuck' : 'ok',
    ...(i === 300 && { retries: 2 }),
  }));
  const text = view(JSON.stringify({ checks }));
  expect(text.match(/check-\d+/g)).toEqual([0, 1, 2, 250, 300, 499].map((i) => `check-${i}`));
  expect(text.match(/\d+ similar items, of 500/g)).toEqual([247, 49, 198].map((n) => `${n} similar items, of 500`));
});

test('a vector and a blob fold, each with its lines', () => {
  const text = view(JSON.stringify({ data: times(1000, (i) => i / 7), content: 'QUJD'.repeat(1000) }));
  expect(text).toContain('6-1001 … 996 similar items');
  expect(text).toMatch(/1004\t"content": "(QUJD)+QUJ…\n/);
});

const word = (i: number) => [...String(i)].map((digit) => 'ghijklmnop'[digit]).join('');
const rows = times(500, (i) => ({ id: i, day: `2026-03-${i}`, total: i * 1.5, url: `https://example.com/${i}` }));

test.each([
  ['an array of rows', JSON.stringify(rows)],
  ['indented rows', JSON.stringify({ rows, rowCount: 500 }, null, 8)],
  ['rows as arrays', JSON.stringify({ columns: ['a', 'b'], data: times(500, (i) => [i, i * 2]) })],
  ['a row on each line', rows.map((row) => JSON.stringify(row)).join('\n')],
  ['named rows', JSON.stringify({ customers: times(500, (i) => ({ id: i, name: word(i) })) })],
  ['a list of names', JSON.stringify({ files: times(500, (i) => `src/${word(i)}.ts`) })],
  ['items that are all prose', JSON.stringify({ notes: times(500, (i) => ({ text: `Note ${i}` })) })],
])('%s is an answer, and passes', (_name, text) => {
  expect(isJson(text)).toBe(true);
  expect(condenseJson(text)).toBeUndefined();
});

test('text around the documents stays open', () => {
  const text = view(`HTTP/2 200\n\n${sample}gh: Not Found (HTTP 404)\n[1] Done\n`);
  expect(text).toContain('\n1\tHTTP/2 200\n');
  expect(text).toMatch(/\d\tgh: Not Found \(HTTP 404\)\n\d+\t\[1\] Done\n$/);
});

test.each([
  ['cut short', sample.slice(0, -40)],
  ['nested very deep', '['.repeat(100_000) + ']'.repeat(100_000)],
  ['with comments', '{"a": 1, /* b */ "c": 2}'],
  ['with a trailing comma', '[1, 2,]'],
  ['past the size limit', `[${'1,'.repeat(2_000_000)}1]`],
  ['that is empty', ''],
])('text %s is not taken for JSON', (_name, text) => {
  expect(isJson(text)).toBe(false);
  expect(condenseJson(text)).toBeUndefined();
});

test('any JSON beside something that folds is laid out with its meaning unchanged', () => {
  fc.assert(
    fc.property(fc.jsonValue({ stringUnit: 'binary' }), (value) => {
      const text = JSON.stringify({ value, vector: times(400, (i) => i / 7) });
      view(text);
      expect(JSON.stringify(JSON.parse(condenseJson(text).lines.join('\n')))).toBe(text);
    }),
  );
});

test('damaged JSON gives a sound view or none', () => {
  const text = comments
    .map((comment) => JSON.stringify(comment))
    .join('\n')
    .concat('\n')
    .repeat(2);
  fc.assert(
    fc.property(
      fc.nat(text.length),
      fc.nat(20),
      fc.string({ unit: fc.constantFrom(...'{}[]",:\\\n/*1') }),
      (at, cut, junk) => {
        const damaged = text.slice(0, at) + junk + text.slice(at + cut);
        if (condenseJson(damaged)) view(damaged);
      },
    ),
  );
});

test('records that differ only in id and link fold, but not where another field tells them apart', () => {
  const records = times(200, (id) => ({
    id,
    url: `https://example.com/items/${id}`,
    kind: 'widget',
    active: id !== 90,
    owner: { login: 'bot', id: 1 },
  }));
  expect(view(JSON.stringify(records)).match(/(?<=items\/)\d+/g)).toEqual(['0', '1', '2', '90', '199']);
  expect(condenseJson(JSON.stringify(records.map((record) => ({ ...record, total: record.id * 3 }))))).toBeUndefined();
});
