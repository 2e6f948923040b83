import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, isAbsolute, join, resolve } from 'node:path';
import type { Environment } from './settings.ts';

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/**
 * Where a program is, by its path or on PATH. Relative entries are skipped, and those that `npx` and `npm run`
 * add for one command, so that a project cannot supply the program.
 */
export function findProgram(name: string, env: Environment = process.env): string | undefined {
  if (/[/\\]/.test(name)) return [resolve(name)].find(isProgram);
  return (env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => isAbsolute(folder) && !/node_modules[/\\]\.bin[/\\]?$/.test(folder))
    .map((folder) => join(folder, name))
    .find(isProgram);
}
