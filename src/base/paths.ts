import { homedir } from 'node:os';
import { isAbsolute, relative, resolve } from 'node:path';

export function isInside(folder: string, path: string): boolean {
  const rest = relative(folder, path);
  return !/^\.\.([/\\]|$)/.test(rest) && !isAbsolute(rest);
}

/** The file that a tool's path names. The host trims it and expands `~`. */
export const toolPath = (cwd: string, path: string): string =>
  resolve(cwd, path.trim().replace(/^~(?=[/\\]|$)/, homedir));
