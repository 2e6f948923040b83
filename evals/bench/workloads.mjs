import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { noise } from '../harness/samples.mjs';
import { pluginRoot } from '../harness/sandbox.mjs';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Whole files of this project's source, end to end, as near to `lineCount` lines as they come. Dense with declarations. */
export function realSource(lineCount) {
  const names = readdirSync(join(pluginRoot, 'src'), { recursive: true }).filter((name) => name.endsWith('.ts'));
  const files = names.sort().map((name) => readFileSync(join(pluginRoot, 'src', name), 'utf8').replace(/^#!.*/, ''));
  let text = '';
  for (let index = 0; text.split('\n').length < lineCount - 40; index++) text += files[index % files.length];
  return text;
}

const pathOf = (n) => `packages/service-${n % 7}/src/handlers/group-${n % 31}/handler-${n}.ts`;
const comment = (id) => ({
  id,
  user: {
    login: 'bot',
    ...Object.fromEntries(
      ['avatar', 'html', 'repos', 'events', 'gists', 'starred'].map((key) => [
        `${key}_url`,
        `https://example.com/users/bot/${key}`,
      ]),
    ),
  },
  url: `https://example.com/repos/shop/pulls/comments/${id}`,
  body: `The retry in step ${id} has no limit.`,
});
const commit = (n) =>
  `commit ${createHash('sha1').update(String(n)).digest('hex')}\nAuthor: bot <bot@example.com>\nDate:   Mon Jan 5 10:00:00 2026 +0000\n\n    Change step ${n}\n\n    The old one retried without a limit, which hid the outage from the queue's owners.\n`;
const lockDiff = (count) =>
  `diff --git a/pnpm-lock.yaml b/pnpm-lock.yaml\n--- a/pnpm-lock.yaml\n+++ b/pnpm-lock.yaml\n@@ -0,0 +1,${count} @@\n${times(count, (n) => `+  package-${n}@1.0.${n}: {integrity: sha512-${n}}`).join('\n')}\n`;

/** Each kind of output: the command that is taken to print it, and its text at 1 (just over the threshold) or more units. */
export const outputs = {
  Log: ['npm test', (units) => noise(650 * units, 'Error: step failed')],
  Search: [
    'grep -rn retryLimit .',
    (units) =>
      times(
        70 * units,
        (n) => `${pathOf(n >> 3)}:${n + 1}:  const limit = settings.retryLimit ?? fallback(${n});`,
      ).join('\n'),
  ],
  Listing: ['find . -type f', (units) => times(140 * units, pathOf).join('\n')],
  History: ['git log', (units) => times(40 * units, commit).join('\n')],
  Diff: ['git diff', (units) => lockDiff(160 * units)],
  JSON: ['curl example.com', (units) => JSON.stringify(times(18 * units, comment))],
};

export const OUTPUT_UNITS = { small: 1, usual: 3, '10×': 30 };
export const SOURCE_LINES = { small: 400, usual: 2000, '10×': 20_000 };

/** Puts a program in the sandbox that stands in for the command's own, and prints `text`. Nothing else runs. */
export function printing(box, command, text) {
  const [program] = command.split(' ');
  box.write(join(box.bin, `print-${program}`), text);
  box.write(join(box.bin, program), `#!/bin/sh\nexec cat "${join(box.bin, `print-${program}`)}"\n`, { mode: 0o755 });
  return `${join(box.bin, program)}${command.slice(program.length)}`;
}
