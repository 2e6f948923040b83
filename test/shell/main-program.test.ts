import { expect, test } from 'vitest';
import { mainProgram } from '../../src/shell/main-program.ts';

test.each([
  ['cd api && TOKEN=hunter2 timeout 60 .venv/bin/pytest -x tests/secret.py 2>&1 | tail -300', 'pytest'],
  ['python3 -m pytest -q', 'pytest'],
  ['echo start; git -C /home/me/private diff main', 'git diff'],
  ["bash -c 'npm test -- --password=hunter2'", 'npm test'],
  ['yarn hunter2', 'yarn'],
  ['for f in a b; do cat "$f"; done', 'cat'],
  ['"$TOOL" run', undefined],
  ['echo hunter2', undefined],
])('the main program of %j is %j, with no argument or folder', (command, program) => {
  expect(mainProgram(command)).toBe(program);
});
