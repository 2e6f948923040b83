import { readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { moduleHost, withClaude } from './harness/claude.mjs';
import { noise } from './harness/samples.mjs';
import { sandbox } from './harness/sandbox.mjs';

/** Long enough for the daily tidying to be due. */
const AGE_SECONDS = 27 * 60 * 60;

test('a kept original is intact a day and 200 views later', { timeout: 180_000 }, async () => {
  const box = sandbox({ 'check.sh': 'seq -f "ok step %g" "$1"\n' });
  await withClaude(moduleHost, box, {}, async (claude) => {
    const [kept] = (await claude.bash('sh check.sh 1500')).text.match(/\/\S+\/tool-results\/\S+/);
    const then = Date.now() / 1000 - AGE_SECONDS;
    const state = readdirSync(box.stateDir, { recursive: true }).map((name) => join(box.stateDir, name));
    for (const path of [kept, ...state]) utimesSync(path, then, then);

    const later = await claude.calls(
      Array.from({ length: 200 }, (_, index) => ['Bash', { command: `sh check.sh ${1501 + index}` }]),
    );
    expect(later.filter(({ text }) => text.includes('[shunt] Log'))).toHaveLength(200);
    expect((await claude.bash(`cat ${kept}`)).text).toBe(noise(1500).trim());
  });
});
