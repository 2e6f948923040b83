import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import { PEM_HEAD_BYTES, PRIVATE_KEY } from './secret-guard.ts';

type Scanner = (typeof rules)[number];
type Context = Parameters<Scanner['create']>[0];
type Source = Parameters<NonNullable<ReturnType<Scanner['create']>['file']>>[0];

/** Without the preset's one filter, by which a comment in the scanned file could turn the scan off. */
const SCANNERS = rules.filter(({ meta }) => meta.type === 'scanner');

/**
 * Where a rule first finds something. The rules are run directly: secretlint's own runner takes time that grows with
 * the square of its findings, and of the files that the process has scanned.
 */
async function firstFinding(rule: Scanner, content: string): Promise<number | undefined> {
  let offset: number | undefined;
  const context: Context = {
    sharedOptions: {},
    ignore: () => undefined,
    createTranslator: () => (messageId) => ({ message: '', messageId: String(messageId), data: undefined }),
    report({ range }) {
      offset ??= range[0];
    },
  };
  // Google's service-account rule looks only at files named as JSON.
  const ext = /^\s*\{/.test(content) ? '.json' : '.txt';
  const source = { content, ext, filePath: `text${ext}` };
  await rule.create(context, {}).file?.(source as Source);
  return offset;
}

/** What the preset misses. */
const PATTERNS: [string, RegExp][] = [
  ['a private key', new RegExp(String.raw`${PRIVATE_KEY.source}[^]{0,200}?[A-Za-z\d+/]{40}`)],
  ['a Stripe key', /\b[rs]k_live_[A-Za-z\d]{20}/],
  ['a Google API key', /\bAIza[\w-]{35}(?![\w-])/],
  ['an AWS access key', /\b(?:AKIA|ASIA)(?![A-Z\d]{9}EXAMPLE)[A-Z2-7]{16}\b/],
  ['a registry token', /_authToken ?= ?[\w+/=-]{16}/],
  ['a signed web token', /(?<![\w-])eyJ[\w-]{10,500}\.eyJ[\w-]{10,4000}\.[\w-]{20}/],
];

/** Too common in source code to refuse a request that someone made, and reason enough not to make one unasked. */
export const MAYBE_PASSWORD =
  /(?:passw(?:or)?d|passphrase|secret|token|api[_-]?key)["']?(?: {0,3}[=:] {0,3}["']?| is )(?![\w.]{1,100}[(;,)])[^\s"'$<{(]{6}|--password[ =]\S|\bBearer [\w.-]{12}/i;

/** What kind of secret a text holds, and on which line, if it holds one. It never gives the secret itself. */
export async function secretIn(text: string): Promise<string | undefined> {
  if (PRIVATE_KEY.test(text.slice(0, PEM_HEAD_BYTES))) return 'a private key';
  const lineAt = (offset: number): number => text.slice(0, offset).split('\n').length;
  for (const [kind, pattern] of PATTERNS) {
    const offset = text.search(pattern);
    if (offset !== -1) return `${kind} on line ${lineAt(offset)}`;
  }
  for (const rule of SCANNERS) {
    const offset = await firstFinding(rule, text);
    if (offset !== undefined) return `a credential (${rule.meta.id.split('-rule-').at(-1)}) on line ${lineAt(offset)}`;
  }
  return undefined;
}
