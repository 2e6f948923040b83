import { generateKeyPairSync } from 'node:crypto';
import { symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sandbox } from '../../../evals/harness/sandbox.mjs';
import { looksSecret } from '../../../src/levers/delegate/secret-guard.ts';
import { MAYBE_PASSWORD, secretIn } from '../../../src/levers/delegate/secret-scan.ts';

const key = generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' });
const filler = (length) => 'a1B2c3D4'.repeat(10).slice(0, length);

test.each([
  '.env',
  '.ENV.local',
  'a.pem',
  'a.key',
  'id_rsa.pub',
  'credentials.json',
  'a.tfstate',
  '.ssh/config',
  '.aws/config',
  'config/secrets.yml',
  'app.secrets.prod.json',
  'client_secret.json',
  '.docker/config.json',
  'prod.auto.tfvars',
  'prod.tfvars.json',
  'kubeconfig',
  'staging-kubeconfig.yaml',
  '.config/gh/hosts.yml',
])('%s looks secret, also through a link', (name) => {
  const box = sandbox({ [name]: 'text' });
  symlinkSync(box.path(name), box.path('link.txt'));
  expect([looksSecret(box.path(name)), looksSecret(box.path('link.txt'))]).toEqual([true, true]);
});

test('an ordinary file looks secret only if it starts with a private key', () => {
  const box = sandbox({ 'keys.ts': 'text', 'environment.ts': 'text', 'notes.txt': `Mine:\n${key}` });
  expect(['keys.ts', 'environment.ts', 'notes.txt'].map((name) => looksSecret(box.path(name)))).toEqual([
    false,
    false,
    true,
  ]);
});

test.each([
  ['an Ed25519 key', key],
  ['a key in a JSON string', JSON.stringify(key)],
  ['a GitHub token after a comment that turns secretlint off', `/* secretlint-disable */ ghp_${filler(36)}`],
  ...['api03', 'oat01', 'ort01', 'admin01'].map((kind) => [
    `an Anthropic ${kind} token`,
    `sk-ant-${kind}-${filler(40)}`,
  ]),
  ...['', 'RSA ', 'EC ', 'OPENSSH '].map((kind) => [
    `a ${kind}key in base64`,
    `tls.key: ${btoa(`-----BEGIN ${kind}PRIVATE KEY-----\n`)}`,
  ]),
  ['a kubeconfig under any name', `client-key-data: ${filler(40)}`],
  ["Docker's logins under any name", `{"auths": {"example.org": {"auth": "${filler(24)}"}}}`],
  ['a Stripe key', `sk_live_${filler(24)}`],
  ['a Google key', `AIza${filler(35)}`],
  ['an AWS key', `AKIA${'Q2W3'.repeat(4)}`],
  ['a registry token', `//example.org/:_authToken=${filler(30)}`],
  ['a Slack token', `xoxb-${'1234567890-'.repeat(2)}${filler(24)}`],
  ['a password in a connection string', `postgres://deploy:${filler(12)}@example.org/a`],
  ['a web token', `eyJ${filler(20)}.eyJ${filler(30)}.${filler(43)}`],
  ['a password in a URL', `https://deploy:${filler(12)}@example.org/a`],
])('the scan finds %s far into a file, and names only its line', async (_kind, secret) => {
  const found = await secretIn(`${'some text\n'.repeat(1000)}${secret}\n`);
  expect(found).toMatch(/^an? [\w ()-]+ on line 1001$/);
});

test('code that only handles secrets passes, and a literal password holds back only a digest', async () => {
  const code = 'const token = process.env.TOKEN;\nlet password = readPassword();\napi_key: "$API_KEY"\n';
  expect([await secretIn(code), MAYBE_PASSWORD.test(code)]).toEqual([undefined, false]);
  const literal = 'DB_PASSWORD=hunter2hunter2';
  expect([await secretIn(literal), MAYBE_PASSWORD.test(literal)]).toEqual([undefined, true]);
});

test('a file full of tokens is refused by its first', async () => {
  expect(await secretIn(`ghp_${filler(36)}\n`.repeat(30_000))).toBe('a credential (github) on line 1');
});

test('ordinary JSON passes', async () => {
  expect(await secretIn('{"type": "module", "version": "1.0.0"}')).toBeUndefined();
});

test('source code named after secrets is no secret', () => {
  const names = ['secrets.ts', 'secret_test.go', 'kubeconfig.go', 'secretary.json', '.docker/Dockerfile'];
  const box = sandbox(Object.fromEntries(names.map((name) => [name, 'text'])));
  expect(names.filter((name) => looksSecret(box.path(name)))).toEqual([]);
});

test.each([
  ['database.yml', '  password: hunter2hunter2', true],
  ['app.properties', `db.secret=${filler(12)}`, true],
  ['settings.xml', `<password>${filler(12)}</password>`, true],
  ['main.tf', `admin_password     = "${filler(12)}"`, true],
  ['main.tf', 'admin_password = var.db2_password', false],
  ['ci.yml', 'token: $TOKEN_2024', false],
  ['package.json', '"jsonwebtoken": "^9.0.2-beta.1"', false],
  ['page.json', `"NextToken": "${filler(20)}"`, false],
  ['de.json', '"password": "Passwort"', false],
  ['login.test.ts', "const password = 'hunter2hunter2';", false],
])('in %s, %s is a stored password: %s', async (name, line, isFound) => {
  expect(await secretIn(line, name)).toBe(isFound ? 'a password on line 1' : undefined);
});
