import type { Scene } from '../settle.ts';

/** A map's one line on asking the worker instead of reading. */
export function delegationLine({ settings }: Pick<Scene, 'settings' | 'front'>): string | undefined {
  return settings.model ? 'A cheap model can answer from it: shunt read --question Q --paths FILE' : undefined;
}
