// Recognises a command that does nothing but print whole files.
import { analyse } from './analyse.ts';
import type { Disk } from './scope.ts';
import { isKnown, type Step } from './steps.ts';

function wholeFileOf(step: Step): string[] {
  if (step.kind !== 'read' || step.isPiped || step.form === 'changed' || !isKnown(step.path)) return [];
  const isWhole = step.selections.every(
    (selection) =>
      selection.kind === 'ranges' && selection.ranges.some(({ start, end }) => start <= 1 && end === Infinity),
  );
  return isWhole ? [step.path] : [];
}

/** The absolute paths of the files that a command prints whole, if that is all it does. */
export function plainWholeRead(command: string, disk: Disk): string[] | undefined {
  const { steps = [], overwrites = [] } = analyse(command, disk) ?? {};
  const paths = steps.flatMap(wholeFileOf);
  return paths.length > 0 && paths.length === steps.length && overwrites.length === 0 ? paths : undefined;
}
