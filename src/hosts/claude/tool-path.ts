import { homedir } from 'node:os';
import { resolve } from 'node:path';

/** The file that a tool's path names. The host trims it and expands `~`. */
export const toolPath = (cwd: string, path: string): string =>
  resolve(cwd, path.trim().replace(/^~(?=[/\\]|$)/, homedir));
