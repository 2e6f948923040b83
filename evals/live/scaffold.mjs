// Writes a task's project into the current folder, as a git repository: node scaffold.mjs TASK
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { BASE } from './project/service.mjs';
import { PROJECTS } from './projects.mjs';

const DATE = '2026-03-14T09:00:00Z';

/** Fixed authors and dates, and none of the user's settings, give the same commits everywhere. */
const GIT_ENV = {
  PATH: process.env.PATH,
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_DATE: DATE,
  GIT_COMMITTER_DATE: DATE,
};

const git = (...args) =>
  execFileSync('git', ['-c', 'user.name=dev', '-c', 'user.email=dev@example.com', ...args], { env: GIT_ENV });

function commit(files, subject) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
  git('add', '--', ...Object.keys(files));
  git('commit', '--quiet', '--message', subject);
}

function refuse(message) {
  console.error(message);
  process.exit(1);
}

const task = process.argv[2];
if (!Object.hasOwn(PROJECTS, task)) refuse(`Name one of these tasks: ${Object.keys(PROJECTS).join(', ')}.`);
if (readdirSync('.').some((name) => name !== '.claude')) refuse('This folder holds files. Run this in an empty one.');

const [first, update] = PROJECTS[task]();
git('init', '--quiet', '--initial-branch=main');
commit({ ...BASE, ...first }, 'Release 3.8.1');
if (update) {
  git('checkout', '--quiet', '-b', 'update-dependencies');
  commit(update, 'Update dependencies');
}
