// What is known of the shell and the disk while a command line is read.
import { isAbsolute, resolve } from 'node:path';
import { isKnown, UNKNOWN } from './steps.ts';

/** The files that a command line can see. */
export interface Disk {
  /** Where the call ran. */
  cwd: string;
  /** A text file's content; nothing if it is missing, huge, denied by the user's rules, or there is no disk. */
  readFile(path: string): string | undefined;
  /** The names in a folder; none if it is missing or there is no disk. */
  readFolder(path: string): string[];
}

/** One thing that a call does to a file. Paths are absolute; a written one may hold `UNKNOWN`. */
export type FileChange =
  /** `isComposed`: the text is the model's or the worker's own, not that of a file or a program. */
  | { kind: 'replace' | 'append'; path: string; isComposed: boolean }
  /** Of a file or a folder. `to` has two paths where the target may be its new name or a folder to put it in. */
  | { kind: 'move' | 'copy'; from: string; to: string[] };

/** The state of the shell at one point of a command line. */
export interface Scope {
  disk: Disk;
  cwd: string;
  variables: Map<string, string>;
  /** Shared by every subshell. */
  found: { changes: FileChange[]; work: number; isUnreadable: boolean };
}

/** Loops, globs and pipes multiply the words of a short line. */
const MAX_WORK = 20_000;

/** Counts the words and steps handled. Past the limit, the command line is not analysed. */
export function canAfford(work: number, { found }: Scope): boolean {
  found.work += work;
  found.isUnreadable ||= found.work > MAX_WORK;
  return found.work <= MAX_WORK;
}

export const subshellOf = (scope: Scope): Scope => ({ ...scope, variables: new Map(scope.variables) });

/** The absolute path that a word names. It holds `UNKNOWN` if the word or the folder does. */
export function resolveWord(word: string, { cwd }: Pick<Scope, 'cwd'>): string {
  return isKnown(word) && (isKnown(cwd) || isAbsolute(word)) ? resolve(cwd, word) : `${UNKNOWN}/${word}`;
}
