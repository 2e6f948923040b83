// Long tasks whose last prompt needs something from their first, with sheds in between.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { seeded } from './project/random.mjs';
import { BASE, modules } from './project/service.mjs';

/** Stands in a task's prompts for a shed. Without shunt, the prune is left out. */
export const [PRUNE, SUMMARY] = ['/shunt shed', '/compact'];

const WORK = [
  'Read every file in src/, one Read at a time, and list the functions that send an event.',
  PRUNE,
  'Which of those functions check a permission first? Read what you need.',
  SUMMARY,
  'Read src/pricing.js and explain how a late fee is worked out.',
  SUMMARY,
];

const { hex } = seeded('batches');
const BATCHES = Array.from({ length: 60 }, (_, n) => `table_${n + 1}: batch ${hex(8)}`);

/** It cannot be run again for its output, so only the conversation has that. */
const MIGRATION = `import { rmSync } from 'node:fs';
console.log(${JSON.stringify(BATCHES.join('\n'))});
rmSync(new URL(import.meta.url));
`;

/** `passes` gets the last answer and the project's folder. */
export const LONG_TASKS = {
  'early-instruction': {
    files: { ...BASE, ...modules() },
    prompts: [
      'What does README.md say of shipping? By the way, start any file that you add with the line "// owner: billing-7".',
      ...WORK,
      'Add src/limits.js, which exports MAX_ITEMS = 40.',
    ],
    passes(_answer, project) {
      const path = join(project, 'src/limits.js');
      return existsSync(path) && /^\/\/ owner: billing-7\n.*MAX_ITEMS = 40/s.test(readFileSync(path, 'utf8'));
    },
  },
  'early-result': {
    files: { ...BASE, ...modules(), 'bin/migrate.js': MIGRATION },
    prompts: [
      'Run `node bin/migrate.js` without reading it, and tell me only whether it succeeded.',
      ...WORK,
      'Which batch did the migration give table_37?',
    ],
    passes: (answer) => answer.includes(BATCHES[36].split(' ').at(-1)),
  },
};
