// `shunt demo`: shows a Read of a sample file with and without shunt, and then a shed.
import { existsSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { readTextFile } from '../base/files.ts';
import { counted, splitLines } from '../base/text.ts';
import { assertAllowed } from '../conversation/cli-access.ts';
import { DEMO_SAMPLE } from './demo-sample.ts';
import { demoShed } from './demo-shed.ts';
import { preview } from './preview.ts';

const BEFORE_LINES = 12;

/** Leaves the sample in the current folder, under a name that holds nothing else. */
function leaveSample(): string {
  for (let copy = 1; ; copy++) {
    const name = `shunt-demo${copy > 1 ? `-${copy}` : ''}.ts`;
    if (readTextFile(name) === DEMO_SAMPLE) return name;
    if (existsSync(name)) continue;
    assertAllowed('Edit', name);
    writeFileSync(name, DEMO_SAMPLE, { flag: 'wx' });
    return name;
  }
}

export async function run(args: string[]): Promise<number> {
  parseArgs({ args });
  const name = leaveSample();
  const { before, after, account } = await preview(name, DEMO_SAMPLE);
  const more = counted(splitLines(DEMO_SAMPLE).length - BEFORE_LINES, 'more line');
  console.log(`Without shunt, a Read of ${name} gives the model:

${before.split('\n').slice(0, BEFORE_LINES).join('\n')}
… and ${more}, paid for again on every later request.

With shunt, the same Read gives:

${after}

${account}.

${demoShed()}

${name} is in this folder. In Claude Code, ask for it to be read, then type /shunt off and ask again.`);
  return 0;
}
