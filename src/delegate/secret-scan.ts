import { lintSource } from '@secretlint/core';
import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import { PEM_HEAD_BYTES, PRIVATE_KEY } from './secret-guard.ts';

type Scanner = (typeof rules)[number];

/** secretlint compares each finding with every other, and one is enough. */
function reportingOnce(rule: Scanner): Scanner {
  const create: Scanner['create'] = (context, options) => {
    let hasReported = false;
    const report: typeof context.report = (finding) => {
      if (!hasReported) context.report(finding);
      hasReported = true;
    };
    return rule.create({ ...context, report }, options);
  };
  return { ...rule, create };
}

/** Without the preset's one filter, by which a comment in the scanned file could turn the scan off. */
const SCANNERS = rules
  .filter(({ meta }) => meta.type === 'scanner')
  .map((rule) => ({ id: rule.meta.id, rule: reportingOnce(rule) }));

/** What the preset misses. */
const PATTERNS: [string, RegExp][] = [
  ['a private key', new RegExp(String.raw`${PRIVATE_KEY.source}[^]{0,200}?[A-Za-z\d+/]{40}`)],
  ['a Stripe key', /\b[rs]k_live_[A-Za-z\d]{20}/],
  ['a Google API key', /\bAIza[\w-]{35}(?![\w-])/],
  ['an AWS access key', /\b(?:AKIA|ASIA)(?![A-Z\d]{9}EXAMPLE)[A-Z2-7]{16}\b/],
  ['a signed web token', /(?<![\w-])eyJ[\w-]{10,500}\.eyJ[\w-]{10,4000}\.[\w-]{20}/],
];

/** Too common in source code to refuse a request that someone made, and reason enough not to make one unasked. */
export const MAYBE_PASSWORD =
  /(?:passw(?:or)?d|passphrase|secret|token|api[_-]?key)["']?(?: {0,3}[=:] {0,3}["']?| is )(?![\w.]{1,100}[(;,)])[^\s"'$<{(]{6}|--password[ =]\S|\bBearer [\w.-]{12}/i;

/** What kind of secret a text holds, and on which line, if it holds one. It never gives the secret itself. */
export async function secretIn(text: string): Promise<string | undefined> {
  if (PRIVATE_KEY.test(text.slice(0, PEM_HEAD_BYTES))) return 'a private key';
  for (const [kind, pattern] of PATTERNS) {
    const at = text.search(pattern);
    if (at !== -1) return `${kind} on line ${text.slice(0, at).split('\n').length}`;
  }
  // Google's service-account rule looks only at files named as JSON.
  const ext = text.trimStart().startsWith('{') ? '.json' : '.txt';
  const { messages } = await lintSource({
    source: { content: text, filePath: `text${ext}`, ext, contentType: 'text' },
    options: { maskSecrets: true, noPhysicFilePath: true, config: { rules: SCANNERS } },
  });
  const [found] = messages;
  return found && `a credential (${found.ruleId.split('-rule-').at(-1)}) on line ${found.loc.start.line}`;
}
