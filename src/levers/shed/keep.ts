import { writePrivate } from '../../base/files.ts';
import type { HookContext } from '../../conversation/context.ts';
import { loadMemory, saveFacts, saveMarkers, saveTranscriptPath } from '../../conversation/state.ts';
import { openWorkspace } from '../../conversation/workspace.ts';
import { markerFingerprint } from '../guard/refusals.ts';
import { factsAfter, markersOf, stubsOf } from './aftermath.ts';
import type { PastCall } from './past-call.ts';
import type { Plan } from './plan.ts';

/** What takes the place of results and inputs, by their calls' ids. */
export interface Changes {
  results: Record<string, string>;
  inputs: Record<string, Record<string, unknown>>;
}

/** Puts on disk all that must be there before a plan is carried out, and gives its changes. Throws if it cannot. */
export function keepFor(context: HookContext, calls: readonly PastCall[], plan: Plan): Changes {
  const { settings, cwd, project, session, transcriptPath } = context;
  const stateDir = settings.state_dir;
  if (transcriptPath) saveTranscriptPath(stateDir, session, transcriptPath);
  for (const { keep } of stubsOf(plan)) writePrivate(keep.path, keep.text);
  const disk = openWorkspace(settings, cwd, undefined, project);
  const files = new Map<string, string | undefined>();
  const readFile = (path: string): string | undefined =>
    (files.has(path) ? files : files.set(path, disk.readFile(path))).get(path);
  saveMarkers(stateDir, context, markersOf(plan).map(markerFingerprint));
  saveFacts(stateDir, context, factsAfter(calls, plan, loadMemory(stateDir, context), { ...disk, readFile }));
  return {
    results: Object.fromEntries(plan.results.map(({ call, stub }) => [call.id, stub.text])),
    inputs: Object.fromEntries(plan.inputs.map(({ call, input }) => [call.id, input])),
  };
}
