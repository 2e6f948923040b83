import { existsSync, readdirSync, readFileSync } from 'node:fs';
import {
  conversationsDir,
  loadFacts,
  loadMarkers,
  loadMemory,
  saveFacts,
  saveMarkers,
} from '../../store/conversation.ts';
import type { Scene } from '../../store/scene.ts';

/**
 * A forked session holds its parent's views under a new id, and the host does not name the parent. Once the
 * transcript is written, the calls in it tell whose views they were, and the fork takes over their guards.
 */
export function inherit(scene: Scene): void {
  const { agent, transcriptPath, settings } = scene;
  const stateDir = settings.state_dir;
  if (agent || !transcriptPath || !loadMemory(stateDir, scene).isAwaitingInheritance || !existsSync(transcriptPath))
    return;
  const calls = new Set(
    [...readFileSync(transcriptPath, 'utf8').matchAll(/"tool_use_id":"([^"]+)"/g)].map(([, id]) => id),
  );
  for (const session of readdirSync(conversationsDir(stateDir))) {
    const facts = loadFacts(stateDir, { session });
    if (!facts.some((fact) => fact.type === 'viewed' && calls.has(fact.id))) continue;
    // What the parent has seen since may have come after the fork, so that is not taken over.
    saveFacts(
      stateDir,
      scene,
      facts.filter(({ type }) => type === 'asked' || type === 'unseen' || type === 'viewed'),
    );
    saveMarkers(stateDir, scene, [...loadMarkers(stateDir, { session })]);
  }
  saveFacts(stateDir, scene, [{ type: 'inherited' }]);
}
