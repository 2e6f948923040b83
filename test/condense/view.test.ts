import { expect, test } from 'vitest';
import { condenseOutput } from '../../src/condense/output/condense-output.ts';
import { composeView } from '../../src/condense/view.ts';
import { aidsWith } from '../aids.ts';
import { hits, ran } from './output/outputs.ts';

test('a view in parts heads each stretch once, with the lines that it answers for', async () => {
  const result = ran('ls | wc -l; echo ---; grep -rn refund .', `12\n---\n${hits()}`);
  const parts = await condenseOutput(result, aidsWith());
  const { text } = composeView(result, parts, { reader: 'Read', cwd: '/project', keptPath: '/kept.txt' });
  expect(text.split('\n').slice(0, 6)).toEqual([
    '[shunt] The output in parts.',
    'START-END marks lines left out. Those lines are in /kept.txt',
    'From the output:',
    '1\t12',
    '2\t---',
    'Search of the output: lines 3-202 of 202, 200 hits in 7 files.',
  ]);
});
