import { analyse } from '../shell/analyse.ts';
import type { Disk } from '../shell/scope.ts';
import { mayHoldMarker } from './mentions.ts';

/** The files into which a command may put a gap marker: those that it writes, if it holds the like of one. */
export function markerTargets(command: string, disk: Disk): string[] {
  const { overwrites = [], appends = [] } = (mayHoldMarker(command) && analyse(command, disk)) || {};
  return [...overwrites, ...appends];
}
