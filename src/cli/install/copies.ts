// Keeps the copied skills, agent and command in step with the plugin's.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { isThere, readTextFile } from '../../base/files.ts';
import { fingerprint } from '../../base/fingerprint.ts';
import { pluginRoot } from '../../base/plugin.ts';
import { filesUnder } from '../../conversation/upkeep.ts';
import { makeFolder, type Receipt } from './receipt.ts';
import type { Target } from './target.ts';

/** The plugin's skills, agents and commands, by their paths in it. */
export const shippedFiles = (): string[] =>
  ['skills', 'agents', 'commands']
    .flatMap((folder) => filesUnder(join(pluginRoot, folder)))
    .map(({ path }) => relative(pluginRoot, path).replaceAll(sep, '/'))
    .sort();

/** A checkout may have given the file other line endings, and that is no edit. */
const fingerprintOf = (path: string): string => fingerprint((readTextFile(path) ?? '').replaceAll('\r\n', '\n'));

/**
 * Makes the copies those that `names` lists, and notes them in the receipt. A file that shunt did not put there, or
 * that has been edited since, is never touched. Gives a line on each thing done or left.
 */
export function syncCopies(target: Target, receipt: Receipt, names: readonly string[]): string[] {
  return [...new Set([...Object.keys(receipt.files), ...names])].flatMap((name) => {
    const path = join(target.folder, name);
    const wanted = names.includes(name) ? fingerprintOf(join(pluginRoot, name)) : undefined;
    const current = isThere(path) ? fingerprintOf(path) : undefined;
    const copied = receipt.files[name];
    if (!wanted) delete receipt.files[name];
    if (current === wanted) return [];
    if (current && current !== copied)
      return `Left ${path}, which ${copied ? 'has been edited' : 'was already there'}.`;
    if (!wanted) {
      rmSync(path);
      return `Removed ${path}`;
    }
    makeFolder(target, receipt, dirname(name));
    writeFileSync(path, readFileSync(join(pluginRoot, name)));
    receipt.files[name] = wanted;
    return `${current ? 'Updated' : 'Added'} ${path}`;
  });
}
