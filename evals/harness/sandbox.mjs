import { spawn, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

export const pluginRoot = resolve(fileURLToPath(new URL('../..', import.meta.url)));

/** Node and the system's tools, and nothing that the user running the tests has added. */
function systemPath(root) {
  const bin = join(root, 'bin');
  mkdirSync(bin);
  spawnSync('ln', ['-s', process.execPath, join(bin, 'node')]);
  return `${bin}:/usr/bin:/bin`;
}

/**
 * A scratch HOME and project holding `files` (name to content), and an environment built from nothing.
 * Programs put in `bin` come first on its PATH.
 */
export function sandbox(files = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'box-')));
  const [home, project] = [join(root, 'home'), join(root, 'project')];
  for (const folder of [home, project]) mkdirSync(folder);
  const stateDir = join(home, '.local/state/shunt');
  const env = { PATH: systemPath(root), HOME: home, TMPDIR: root, SHELL: '/bin/bash', LANG: 'C.UTF-8' };
  const box = {
    root,
    home,
    project,
    bin: join(root, 'bin'),
    stateDir,
    env,
    path: (name) => resolve(project, name),
    read: (name) => readFileSync(box.path(name), 'utf8'),
    write(name, content, options) {
      mkdirSync(dirname(box.path(name)), { recursive: true });
      writeFileSync(box.path(name), content, options);
      return box.path(name);
    },
    configure: (settings) => box.write(join(home, '.claude/shunt/config.json'), JSON.stringify(settings)),
    /** The ledger's records, oldest first, all or of one type. */
    ledger(type) {
      const folder = join(stateDir, 'ledger');
      const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.jsonl')) : [];
      const lines = names.sort().flatMap((name) => readFileSync(join(folder, name), 'utf8').split('\n'));
      const records = lines.filter(Boolean).map((line) => JSON.parse(line));
      return records.filter((record) => !type || record.type === type);
    },
    /** Runs a program in the project. It does not block, so a scripted API in this process can answer it. */
    async exec(program, args, { input = '', env: extra, ...options } = {}) {
      const child = spawn(program, args, { cwd: project, env: { ...env, ...extra }, ...options });
      child.stdin.on('error', () => child.stdin.destroy()).end(input);
      const ended = new Promise((done) => child.on('close', done));
      const [stdout, stderr, status] = await Promise.all([text(child.stdout), text(child.stderr), ended]);
      return { stdout, stderr, status };
    },
    /** Runs the shipped CLI. */
    shunt: (args, options) => box.exec(process.execPath, [join(pluginRoot, 'scripts/shunt.mjs'), ...args], options),
  };
  for (const [name, content] of Object.entries(files)) box.write(name, content);
  return box;
}

/** Makes a sandbox's project a git repository with one commit. */
export const commitAll = (box) =>
  box.exec('sh', [
    '-c',
    'git init -q && git add . && git -c user.name=test -c user.email=test@example.com commit -qm Start',
  ]);
