import { expect, test } from 'vitest';
import { condenseOutput } from '../../src/formats/output/condense-output.ts';
import { composeView } from '../../src/formats/view.ts';
import { workspaceWith } from '../workspaces.ts';
import { hits, noise, ran, source } from './output/outputs.ts';

test('a view in parts heads each stretch once, with the lines that it answers for', async () => {
  const result = ran('ls | wc -l; echo ---; grep -rn refund .', `12\n---\n${hits()}`);
  const parts = await condenseOutput(result, workspaceWith());
  const { text } = composeView(result, parts, { reader: 'Read', cwd: '/project', keptPath: '/kept.txt' });
  expect(text.split('\n').slice(0, 6)).toEqual([
    '[shunt] The output in parts.',
    'Nothing is left out. The output as it came is kept in /kept.txt',
    'From the output:',
    '1\t12',
    '2\t---',
    'Search of the output: lines 3-202 of 202, 200 hits in 7 files, each under its file.',
  ]);
});

async function headOf(result) {
  const parts = await condenseOutput(result, workspaceWith({ files: { '/project/big.py': source('big', 80) } }));
  if (typeof parts === 'string') return parts;
  return composeView(result, parts, { reader: 'Read', cwd: '/project', keptPath: '/kept.txt' }).text.split('\n', 3);
}

test('a view says first that the host had cut the output, and that the cut part is not kept', async () => {
  const printed = `${noise()}\n... [9000 characters truncated] ...\n\n${noise()}`;
  expect((await headOf(ran('make', printed, { isError: true })))[1]).toMatch(/already cut 9000 characters.*not kept/);
  expect(String(await headOf(ran('make', noise())))).not.toContain('cut');
});

test("a file's later lines pass from tail, and from sed are mapped with where their numbers start", async () => {
  const printed = source('big', 80).split('\n').slice(120).join('\n');
  expect(await headOf(ran('tail -n +121 big.py', printed))).toBe('exact-request');
  expect((await headOf(ran("sed -n '121,$p' big.py", printed)))[2]).toContain('count from the start of this output');
});
