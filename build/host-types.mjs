// Has the real Claude Code write out its types for hooks modules, which the type checker holds src/ to.
// They are Anthropic's, so they stay out of the repository.
import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { moduleHost, withClaude } from '../evals/harness/claude.mjs';
import { sandbox } from '../evals/harness/sandbox.mjs';

const TARGET = 'node_modules/.cache/claude-code.d.ts';

if (!existsSync(TARGET) || !readFileSync(TARGET, 'utf8').includes(`Claude Code ${moduleHost.version}.`)) {
  const box = sandbox();
  await withClaude(moduleHost, box, { plugins: [] }, async (claude) => {
    await claude.call('Skill', { skill: 'plugin-authoring' });
    const [, folder] = JSON.stringify(claude.requests.at(-1)).match(/Base directory for this skill: ([^\\]+)/);
    cpSync(join(folder, 'types/claude-code.d.ts'), TARGET);
  });
  rmSync(box.root, { recursive: true });
}
