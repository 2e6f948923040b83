// Bills scripted requests as the API would, with a prompt cache that never expires.
import { createHash } from 'node:crypto';

/** Opus 5.6, in dollars for a million tokens. */
const PRICES = { cache_read_input_tokens: 0.2, cache_creation_input_tokens: 5, output_tokens: 20 };

const withoutMarks = (key, value) => (key === 'cache_control' ? undefined : value);
const bytesOf = (value) =>
  typeof value === 'object' && value
    ? Object.entries(value).reduce((sum, [key, each]) => sum + (key === 'cache_control' ? 0 : bytesOf(each)), 0)
    : Buffer.byteLength(String(value ?? ''));

/** `bill` gives the usage of a request and its reply, and adds it to `usd`. */
export function billing(bytesPerToken) {
  const cached = new Set();
  const tokensOf = (value) => Math.ceil(bytesOf(value) / bytesPerToken);
  const account = {
    usd: 0,
    bill({ tools = [], system, messages }, reply) {
      const blocks = messages.flatMap(({ content }) =>
        Array.isArray(content) ? content : { type: 'text', text: content },
      );
      const prefix = createHash('sha1');
      let [total, read] = [0, 0];
      for (const part of [tools.filter((tool) => !tool.defer_loading), system, ...blocks]) {
        const key = prefix.update(JSON.stringify(part, withoutMarks)).copy().digest('hex');
        total += tokensOf(part);
        if (cached.has(key)) read = total;
        cached.add(key);
      }
      const usage = {
        cache_read_input_tokens: read,
        cache_creation_input_tokens: total - read,
        output_tokens: tokensOf(reply),
      };
      for (const [kind, tokens] of Object.entries(usage)) account.usd += (tokens * PRICES[kind]) / 1e6;
      return { usage, contextTokens: total };
    },
  };
  return account;
}
