import { isAbsolute, resolve } from 'node:path';
import type { Aids } from '../condense/result.ts';
import { isKnown, UNKNOWN } from './steps.ts';

export type Disk = Pick<Aids, 'cwd' | 'readFile' | 'readFolder'>;

/** The state of the shell at one point of a command line. */
export interface Scope {
  disk: Disk;
  cwd: string;
  variables: Map<string, string>;
  /** Shared by every subshell. */
  found: { overwrites: Set<string>; commandCount: number; isUnreadable: boolean };
}

export const subshellOf = (scope: Scope): Scope => ({ ...scope, variables: new Map(scope.variables) });

/** The absolute path that a word names. It holds `UNKNOWN` if the word or the folder does. */
export function pathOf(word: string, { cwd }: Scope): string {
  return isKnown(word) && (isKnown(cwd) || isAbsolute(word)) ? resolve(cwd, word) : `${UNKNOWN}/${word}`;
}

export function noteOverwrite(word: string, scope: Scope): void {
  const path = pathOf(word, scope);
  if (isKnown(path) && !path.startsWith('/dev/')) scope.found.overwrites.add(path);
}
