// Pauses unasked calls to a worker that keeps failing.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { appendRows, readRows } from '../base/files.ts';
import type { Settings } from '../config/settings.ts';
import type { Front } from '../conversation/context.ts';
import { chooseRoute } from './choose.ts';

const FAILURES_BEFORE_PAUSE = 3;
const PAUSE_MS = 10 * 60_000;

const failuresPath = (stateDir: string): string => join(stateDir, 'worker-failures.jsonl');

/** Counts a call towards a pause, or ends the pause. */
export function noteCall(stateDir: string, isAnswered: boolean): void {
  if (isAnswered) rmSync(failuresPath(stateDir), { force: true });
  else appendRows(failuresPath(stateDir), [{ atMs: Date.now() }]);
}

/** When the pause ends, if the last few calls all failed. It holds back only calls that nobody asked for. */
export function pausedUntilMs(stateDir: string): number | undefined {
  const failures = readRows(failuresPath(stateDir)) as { atMs: number }[];
  const endMs = (failures.at(-1)?.atMs ?? 0) + PAUSE_MS;
  return failures.length >= FAILURES_BEFORE_PAUSE && endMs > Date.now() ? endMs : undefined;
}

/** Whether a call to the worker may be expected to work. It asks no network and starts nothing. */
export function isWorkerUsable(settings: Settings, front: Front = 'cli'): boolean {
  return typeof chooseRoute(settings, front) !== 'string' && pausedUntilMs(settings.state_dir) === undefined;
}
