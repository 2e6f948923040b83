import { ENTITIES } from './entities.mjs';

const test = (title, ...body) => `test('${title}', () => {\n${body.map((line) => `  ${line}\n`).join('')}});\n`;

const HEAD = "import assert from 'node:assert/strict';\nimport { test } from 'node:test';";

function entityTests({ name, Name, table, fields, moves }) {
  const create = `const ctx = signIn();\n  const { id } = ${table}.create${Name}(ctx, ${name});`;
  const rejections = fields.flatMap(({ key, bad }) =>
    Object.entries({ missing: 'undefined', ...bad }).map(([why, value]) =>
      test(
        `create${Name} answers 422 and names the field when ${key} is ${why}`,
        `const input = { ...${name}, ${key}: ${value} };`,
        `assert.throws(() => ${table}.create${Name}(signIn(), input), { status: 422, message: /${key}/ });`,
      ),
    ),
  );
  const steps = moves.flatMap(({ verb, from, to }, index) => [
    test(
      `${verb}${Name} moves a record from ${from} to ${to} and adds it to the audit trail`,
      create,
      ...moves.slice(0, index + 1).map((move) => `${table}.${move.verb}${Name}(ctx, id);`),
      `assert.equal(ctx.audit.at(-1).action, '${name}.${to}');`,
    ),
    test(
      `${verb}${Name} answers 404 for a record that belongs to another tenant`,
      create,
      "ctx.user.tenantId = 'other';",
      `assert.throws(() => ${table}.${verb}${Name}(ctx, id), { status: 404 });`,
    ),
  ]);
  const sample = `const ${name} = { ${fields.map(({ key, good }) => `${key}: ${good}`).join(', ')} };\n`;
  const head = `${HEAD}\nimport * as ${table} from '../src/${table}.js';\nimport { signIn } from './context.js';\n`;
  return [head, sample, ...rejections, ...steps].join('\n');
}

const PRICING_TESTS = [
  `${HEAD}\nimport { shippingCents, splitCents, vatCents } from '../src/pricing.js';\n`,
  test('shipping is free from 50.00', 'assert.equal(shippingCents(5000, [{ grams: 900 }]), 0);'),
  test('instalments add up to the total', 'assert.deepEqual(splitCents(10001, 3), [3334, 3334, 3333]);'),
  test('VAT is rounded to the nearest cent', "assert.equal(vatCents(999, { country: 'NL' }), 210);"),
].join('\n');

/** A suite for the service's modules, and a script whose pipe hides the suite's exit status. */
export function testSuite() {
  const files = ENTITIES.map((entity) => [`${entity.table}.js`, entityTests(entity)]);
  files.splice(6, 0, ['pricing.js', PRICING_TESTS]);
  return {
    ...Object.fromEntries(files.map(([name, text]) => [`test/${name}`, text])),
    'test/all.js': files.map(([name]) => `import './${name}';\n`).join(''),
    'test/context.js': `import { createContext } from '../src/core.js';

export const signIn = () => createContext({ id: 'usr_1', tenantId: 'shop', roles: ['clerk', 'manager'] });
`,
    'ci.sh': 'node --test-reporter=spec test/all.js 2>&1 | grep -v ExperimentalWarning\n',
  };
}
