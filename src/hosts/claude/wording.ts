import type { Scene } from '../../store/scene.ts';

/** A map's one line on asking the worker instead of reading. Replay prices it too, so it goes by the settings alone. */
export function delegationLine({ settings, front }: Pick<Scene, 'settings' | 'front'>): string | undefined {
  const how = front === 'module' ? 'mcp__shunt__read' : 'shunt read --question Q --paths FILE';
  return settings.model ? `A cheap model can answer from it: ${how}` : undefined;
}
