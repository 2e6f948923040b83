import { createHash } from 'node:crypto';

export const times = (count: number, row: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => `${row(index)}\n`).join('');

/** A Python file of `count` functions, twelve lines each. */
export const source = (name: string, count = 40, word = 'value') =>
  times(count, (index) => {
    const body = times(9, (step) => `    total += lookup("${name} ${word} ${step}", order)`);
    return `def ${name}_${index}(order):\n${body}    return total\n`;
  });

export const noise = (count = 800, word = 'step') => times(count, (index) => `ok ${word} ${index}`);

export const hits = (count = 200, word = 'order') =>
  times(
    count,
    (index) => `src/billing/orders/file${index % 7}.py:${index + 1}:    total = refund("${word}", ${index})`,
  );

export const paths = (count = 400, word = 'file') =>
  times(count, (index) => `./src/billing/orders/part${Math.floor(index / 40)}/${word}${index}.py`);

export const history = (count = 80, word = 'orders') =>
  times(count, (index) => {
    const hash = createHash('sha1').update(String(index)).digest('hex');
    const header = `commit ${hash}\nAuthor: Dev <dev@example.com>\nDate:   Mon Jan 5 10:00:00 2026 +0000`;
    return `${header}\n\n    Change ${word} ${index}\n\n${times(4, () => `    A longer account of ${word}.`)}`;
  });

export const diff = (path: string, count = 400, word = 'line') =>
  `diff --git a/${path} b/${path}\n--- a/${path}\n+++ b/${path}\n@@ -0,0 +1,${count} @@\n${times(count, (index) => `+  "${word}": "1.0.${index}",`)}`;

export const json = (count = 60, word = 'prose') =>
  JSON.stringify(
    Array.from({ length: count }, (_, id) => ({
      id,
      body: `Some ${word} about change ${id}`,
      url: `https://api.example.com/repos/orders/comments/${id}`,
      user: { login: 'dev', avatar_url: 'https://example.com/avatars/1', html_url: 'https://example.com/dev' },
    })),
  );

export const numbered = (text: string) =>
  text
    .split('\n')
    .slice(0, -1)
    .map((line, index) => `${String(index + 1).padStart(6)}\t${line}\n`)
    .join('');

/** A command's result as Claude Code delivers it: without blank lines at its start or white space at its end. */
export function ran(command: string, printed: string, more = {}) {
  const text = printed.replace(/^(\s*\n)+/, '').trimEnd();
  return { kind: 'command' as const, command, text, deliveredBytes: Buffer.byteLength(text), isError: false, ...more };
}
