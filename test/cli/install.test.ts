import { appendFileSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { pluginRoot, sandbox } from '../../evals/harness/sandbox.mjs';

const SETTINGS = '.claude/settings.json';
const COMMAND = '.claude/commands/shunt.md';
const RECEIPT = '.claude/shunt-install.json';

/** Everything under a folder: a file's bytes, or null for a folder. */
const snapshot = (folder: string) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true }).map((name) => {
      const path = join(folder, name);
      return [name, statSync(path).isFile() ? readFileSync(path, 'latin1') : null];
    }),
  );

const commandsIn = (text: string): string[] =>
  Object.values(JSON.parse(text).hooks).flatMap((groups) => groups.flatMap(({ hooks }) => hooks.map((h) => h.command)));

describe('shunt install and uninstall', () => {
  test.each([
    [[], 'project', SETTINGS],
    [['--user'], 'home', SETTINGS],
    [['--host', 'codex'], 'project', '.codex/hooks.json'],
    [['--host', 'codex', '--user'], 'home', '.codex/hooks.json'],
  ])('with %j, twice is as once, and uninstalling leaves nothing', async (args, place, file) => {
    const box = sandbox();
    expect((await box.shunt(['install', ...args])).status).toBe(0);
    const once = snapshot(box[place]);
    expect(commandsIn(once[file]).length).toBeGreaterThan(2);
    expect(JSON.stringify(once).includes(pluginRoot), "names this machine's path").toBe(place === 'home');
    expect((await box.shunt(['install', ...args])).stdout).toMatch(/^shunt is installed in .*\n$/);
    expect(snapshot(box[place])).toEqual(once);
    await box.shunt(['uninstall', ...args]);
    expect({ ...snapshot(box.home), ...snapshot(box.project) }).toEqual({});
    expect((await box.shunt(['uninstall', ...args])).stdout).toContain('is not installed');
  });

  test("edits through a link, keeps the file's mode, and gives its bytes back, also after a change of --command", async () => {
    const original = '\uFEFF{\r\n\t"hooks": { },\r\n\t// mine\r\n\t"model": "opus"\r\n}';
    const box = sandbox({ '.claude/skills/mine/SKILL.md': 'mine' });
    symlinkSync(box.write('dotfiles/settings.json', original, { mode: 0o600 }), box.path(SETTINGS));
    const before = snapshot(box.project);
    expect((await box.shunt(['install'])).stderr).toContain('ignores the whole file until it is plain JSON');
    await box.shunt(['install', '--command', 'other-name']);
    expect(box.read('dotfiles/settings.json')).toContain('other-name hook');
    expect(box.read(SETTINGS)).not.toContain('shunt hook');
    expect(lstatSync(box.path(SETTINGS)).isSymbolicLink()).toBe(true);
    expect(statSync(box.path(SETTINGS)).mode & 0o777).toBe(0o600);
    await box.shunt(['uninstall']);
    expect(snapshot(box.project)).toEqual(before);
  });

  test.each([
    ['broken', '{"model": "opus"\n"a": 1}', /not valid JSON .* line 2/],
    ['not UTF-8', Buffer.from('{"name": "é"}', 'latin1'), /utf-8/],
  ])('leaves a settings file that is %s alone', async (_name, content, cause) => {
    const box = sandbox({ [SETTINGS]: content });
    const before = snapshot(box.project);
    for (const command of ['install', 'uninstall']) {
      const { status, stderr } = await box.shunt([command]);
      expect(status).toBe(1);
      expect(stderr).toContain(`${box.path(SETTINGS)} was left alone`);
      expect(stderr).toMatch(cause);
    }
    expect(snapshot(box.project)).toEqual(before);
  });

  test.each([
    ['of their own', 'mine'],
    ["the same as shunt's", readFileSync(join(pluginRoot, 'commands/shunt.md'), 'utf8')],
  ])('leaves a file that the user already had, %s', async (_name, content) => {
    const box = sandbox({ [COMMAND]: content });
    const before = snapshot(box.project);
    await box.shunt(['install']);
    await box.shunt(['uninstall']);
    expect(snapshot(box.project)).toEqual(before);
  });

  test('leaves a copy that has been edited, but not one that only got other line endings', async () => {
    const [edited, converted] = [sandbox(), sandbox()];
    for (const box of [edited, converted]) await box.shunt(['install']);
    appendFileSync(edited.path(COMMAND), 'More.\n');
    converted.write(COMMAND, converted.read(COMMAND).replaceAll('\n', '\r\n'));
    expect((await edited.shunt(['install'])).stdout).toContain('which has been edited');
    for (const box of [edited, converted]) await box.shunt(['uninstall']);
    expect(Object.keys(snapshot(edited.project)).sort()).toEqual(['.claude', '.claude/commands', COMMAND]);
    expect(edited.read(COMMAND)).toMatch(/More\.\n$/);
    expect(snapshot(converted.project)).toEqual({});
  });

  test('refuses a receipt that names a file outside the install', async () => {
    const box = sandbox({ 'keep.txt': 'kept' });
    await box.shunt(['install']);
    const receipt = JSON.parse(box.read(RECEIPT));
    writeFileSync(box.path(RECEIPT), JSON.stringify({ ...receipt, files: { 'skills/../../keep.txt': 'x' } }));
    expect((await box.shunt(['uninstall'])).stderr).toContain('is damaged');
    expect(box.read('keep.txt')).toBe('kept');
  });

  test('copies no skills where the same settings enable the plugin', async () => {
    const box = sandbox({ [SETTINGS]: '{"enabledPlugins": {"shunt@shunt": true}}' });
    await box.shunt(['install']);
    expect(readdirSync(box.path('.claude')).sort()).toEqual(['settings.json', 'shunt-install.json']);
  });

  test('says what is wrong with the command line', async () => {
    const box = sandbox();
    expect(await box.shunt(['install', '--host', 'vim'])).toMatchObject({ status: 2, stderr: /claude or codex/ });
    expect((await box.shunt(['install', '--command', './missing'])).stderr).toContain('There is no program at');
    expect(snapshot(box.project)).toEqual({});
  });
});

describe('an installed hook', () => {
  const runAll = (box, env = {}) =>
    Promise.all(commandsIn(box.read(SETTINGS)).map((command) => box.exec('sh', ['-c', command], { env })));

  test('passes quietly where shunt is not on PATH, and where another program has its name', async () => {
    const box = sandbox();
    expect((await box.shunt(['install'])).stderr).toContain('shunt is not on PATH');
    for (const run of await runAll(box)) expect(run).toEqual({ status: 0, stdout: '', stderr: '' });
    box.write(join(box.bin, 'shunt'), '#!/bin/sh\nexit 2\n', { mode: 0o755 });
    for (const run of await runAll(box)) expect(run.status).toBe(0);
  });

  test("runs a --command of any name, by the project's folder where it is inside it", async () => {
    const box = sandbox();
    const name = "tools/it's $(a) name";
    box.write(name, '#!/bin/sh\necho "$1 $2"\n', { mode: 0o755 });
    await box.shunt(['install', '--command', name]);
    expect(box.read(SETTINGS)).not.toContain(box.project);
    for (const run of await runAll(box, { CLAUDE_PROJECT_DIR: box.project })) expect(run.stdout).toBe('hook claude\n');
  });
});
