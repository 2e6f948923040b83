import { analyse } from './analyse.ts';
import type { Disk } from './scope.ts';

/** A file that a call is about to put text into. */
export interface Written {
  path: string;
  /** Text that the model composed takes the place of all that the file holds. */
  isOverwrite: boolean;
}

/** The files that a command writes. A copy, a checkout or a generator is no overwrite: the model did not recall that text. */
export function shellWrites(command: string, disk: Disk): Written[] {
  const { overwrites = [], appends = [], composed = [] } = analyse(command, disk) ?? {};
  return [...new Set([...overwrites, ...appends, ...composed])].map((path) => ({
    path,
    isOverwrite: composed.includes(path),
  }));
}
