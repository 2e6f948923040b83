import { resolve } from 'node:path';

/** What a patch puts into one file. */
export interface Patched {
  path: string;
  text: string;
  /** `Add File` replaces a file that is already there. */
  isOverwrite: boolean;
}

/** The files that an `apply_patch` call adds lines to. */
export function patchedFiles(patch: string, cwd: string): Patched[] {
  const files: Patched[] = [];
  for (const line of patch.split('\n')) {
    const [, action, name] = line.trimEnd().match(/^\*\*\* (Add|Update) File: (.+)/) ?? [];
    const file = files.at(-1);
    if (name) files.push({ path: resolve(cwd, name), text: '', isOverwrite: action === 'Add' });
    else if (file && line.startsWith('+')) file.text += `${line.slice(1)}\n`;
  }
  return files;
}
