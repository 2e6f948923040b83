import { isWorkerUsable, pausedUntilMs } from '../../worker/availability.ts';
import { whyNoWorker } from '../../worker/choose.ts';
import type { Scene } from '../settle.ts';

/** A map's one line on asking the worker instead of reading. There is none where the asking would fail. */
export function delegationLine({ settings, front }: Pick<Scene, 'settings' | 'front'>): string | undefined {
  // The tool and the model's shell can always reach the running host, also where a hook cannot find its program.
  const isHostItself = settings.transport === 'auto' && front !== 'cli';
  const mayWork = isHostItself
    ? !whyNoWorker(settings) && !pausedUntilMs(settings.state_dir)
    : isWorkerUsable(settings, front);
  if (!mayWork) return undefined;
  return `A cheap model can answer from it: ${front === 'module' ? 'mcp__shunt__read' : 'shunt read --question Q --paths FILE'}`;
}
