import { analyse } from '../../shell/analyse.ts';
import { isKnown, type Step } from '../../shell/steps.ts';
import type { Aids } from '../result.ts';

function wholeFileOf(step: Step): string[] {
  if (step.kind !== 'read' || step.isPiped || step.form === 'changed' || !isKnown(step.path)) return [];
  const isWhole = step.selections.every(
    (selection) =>
      selection.kind === 'ranges' && selection.ranges.some(({ start, end }) => start <= 1 && end === Infinity),
  );
  return isWhole ? [step.path] : [];
}

/** The absolute paths of the files that a command prints whole, if that is all it does. */
export function plainWholeRead(command: string, aids: Aids): string[] | undefined {
  const { steps = [], overwrites = [] } = analyse(command, aids) ?? {};
  const paths = steps.flatMap(wholeFileOf);
  return paths.length > 0 && paths.length === steps.length && overwrites.length === 0 ? paths : undefined;
}
