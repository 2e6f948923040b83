import { markerFingerprint } from '../../../condense/write-guard.ts';
import { factsAfter, markersOf, stubsOf } from '../../../shed/aftermath.ts';
import type { PastCall } from '../../../shed/past-call.ts';
import type { Plan } from '../../../shed/plan.ts';
import { loadMemory, saveFacts, saveMarkers, saveTranscriptPath } from '../../../store/conversation.ts';
import { writePrivate } from '../../../store/files.ts';
import type { Scene } from '../../../store/scene.ts';
import { diskAids } from '../../../store/workspace.ts';
import type { Changes } from './protocol.ts';

/** Puts on disk all that must be there before a plan is carried out, and gives its changes. Throws if it cannot. */
export function keepFor(scene: Scene, calls: readonly PastCall[], plan: Plan): Changes {
  const { settings, cwd, project, session, transcriptPath } = scene;
  const stateDir = settings.state_dir;
  if (transcriptPath) saveTranscriptPath(stateDir, session, transcriptPath);
  for (const { keep } of stubsOf(plan)) writePrivate(keep.path, keep.text);
  const disk = diskAids(settings, cwd, undefined, project);
  const files = new Map<string, string | undefined>();
  const readFile = (path: string): string | undefined =>
    (files.has(path) ? files : files.set(path, disk.readFile(path))).get(path);
  saveMarkers(stateDir, scene, markersOf(plan).map(markerFingerprint));
  saveFacts(stateDir, scene, factsAfter(calls, plan, loadMemory(stateDir, scene), { ...disk, readFile }));
  return {
    results: Object.fromEntries(plan.results.map(({ call, stub }) => [call.id, stub.text])),
    inputs: Object.fromEntries(plan.inputs.map(({ call, input }) => [call.id, input])),
  };
}
