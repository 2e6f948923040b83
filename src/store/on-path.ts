import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Where a program is on PATH, leaving out the folders that `npx` and `npm run` add for one command only. */
export function findOnPath(name: string): string | undefined {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => folder && !/node_modules[/\\]\.bin[/\\]?$/.test(folder))
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
}
