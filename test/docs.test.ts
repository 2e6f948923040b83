import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { pluginRoot, sandbox } from '../evals/harness/sandbox.mjs';
import { commands } from '../src/cli/commands.ts';
import { settingKeys } from '../src/config/settings.ts';

const read = (name) => readFileSync(join(pluginRoot, name), 'utf8');
const pages = readdirSync(join(pluginRoot, 'docs')).filter((name) => name.endsWith('.md'));

test("the README's before and after is what the demo prints", async () => {
  const { stdout } = await sandbox().shunt(['demo']);
  const quoted = [...read('README.md').matchAll(/```text\n(.*?)```/gs)].flatMap(([, block]) => block.split('\n'));
  expect(quoted.length).toBeGreaterThan(6);
  for (const line of quoted.filter((each) => each !== '⋮')) expect(stdout).toContain(line);
  const [, before, after] = stdout.match(/([\d,]+) bytes → ([\d,]+)/);
  expect(read('README.md')).toContain(`${before} bytes, reaches the model as ${after}`);
});

test('the manual names every setting and command, and the README every page', () => {
  for (const key of settingKeys) expect(read('docs/settings.md')).toContain(`| \`${key}\` |`);
  for (const name of Object.keys(commands))
    expect(read('docs/commands.md')).toMatch(new RegExp(`^\\| .*\`${name}[ \`]`, 'm'));
  for (const page of pages) expect(read('README.md')).toContain(`(docs/${page})`);
});

test.each(['README.md', ...pages.map((page) => `docs/${page}`)])('each link in %s leads somewhere', (name) => {
  const broken = [...read(name).matchAll(/\]\((?!http)([^)#]*)(?:#([^)]*))?\)/g)].filter(([, file, anchor]) => {
    const target = file ? join(dirname(name), file) : name;
    if (!existsSync(join(pluginRoot, target))) return true;
    const slug = (heading) =>
      heading
        .toLowerCase()
        .replace(/^#+ |[^\w -]/g, '')
        .replaceAll(' ', '-');
    return (
      anchor &&
      !read(target)
        .match(/^#+ .*/gm)
        .map(slug)
        .includes(anchor)
    );
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
