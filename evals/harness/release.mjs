import { execFileSync } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { pluginRoot } from './sandbox.mjs';

/** A copy of the checkout as a clone would have it once all is committed: no dependencies and nothing ignored. */
export function shippedCopy(box) {
  const copy = join(box.root, 'release');
  const listing = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  for (const name of execFileSync('git', listing, { cwd: pluginRoot, encoding: 'utf8' }).split('\0')) {
    if (name && existsSync(join(pluginRoot, name))) cpSync(join(pluginRoot, name), join(copy, name));
  }
  return copy;
}

/** The same copy, committed to a repository of its own. */
export function shippedRepository(box) {
  const cwd = shippedCopy(box);
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.com'];
  for (const args of [
    ['init', '-q'],
    ['add', '-A'],
    [...author, 'commit', '-qm', 'Release'],
  ])
    execFileSync('git', args, { cwd, env: box.env });
  return cwd;
}

/** Runs `claude plugin …`, and gives its output. It throws where that fails. */
export async function pluginCommand(host, box, ...args) {
  const env = { CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1', DISABLE_AUTOUPDATER: '1' };
  const { status, stdout, stderr } = await box.exec(host.bin, ['plugin', ...args], { env });
  if (status !== 0) throw new Error(stdout + stderr);
  return stdout;
}

/** Installs the plugin in Claude Code as a user does, from a folder or a git URL. */
export async function installPlugin(host, box, marketplace) {
  await pluginCommand(host, box, 'marketplace', 'add', marketplace);
  await pluginCommand(host, box, 'install', 'shunt@shunt');
}
