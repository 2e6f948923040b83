import { expect, test } from 'vitest';
import { bigSource } from '../../evals/harness/samples.mjs';
import { sandbox } from '../../evals/harness/sandbox.mjs';

test('shunt map covers all of a long file, and weighs that against the page that the host would return', async () => {
  const { stdout, stderr } = await sandbox({ 'long.ts': bigSource(300) }).shunt(['map', 'long.ts']);
  const [, lastLine] = /again gives lines 1-(2\d{3})\./.exec(stdout) ?? [];
  expect(stdout).toContain('step299');
  expect(stderr).toMatch(new RegExp(`a Read ends at about 25,000 tokens, near line ${lastLine}. That page: 74,9`));
});

test('shunt map claims no saving on a file that the host refuses to read whole', async () => {
  const { stderr } = await sandbox({ 'rows.csv': `id,item\n${'1,tea\n'.repeat(100_000)}` }).shunt(['map', 'rows.csv']);
  expect(stderr).toContain('refuses a whole Read of a file over 256 KB, so the model gets no map and nothing is saved');
});
