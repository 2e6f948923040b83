import { existsSync, readdirSync } from 'node:fs';
import type { HookContext } from '../../conversation/context.ts';
import {
  conversationsDir,
  loadFacts,
  loadMarkers,
  loadMemory,
  saveFacts,
  saveMarkers,
} from '../../conversation/state.ts';
import { callIdsOf } from '../../transcript/claude.ts';

/** The host does not name a forked session's parent. The calls in the transcript tell whose views it holds. */
function parentsOf(stateDir: string, transcriptPath: string): string[] {
  const calls = callIdsOf(transcriptPath);
  return readdirSync(conversationsDir(stateDir)).filter((session) =>
    loadFacts(stateDir, { session }).some((fact) =>
      fact.type === 'viewed' ? calls.has(fact.id) : fact.type === 'shed' && fact.calls.some((id) => calls.has(id)),
    ),
  );
}

/** A forked session or subagent holds its parent's views under a new id, so it takes over their guards. */
export function inherit(context: HookContext): void {
  const { agent, agentType, transcriptPath = '', settings } = context;
  if (agent && agentType !== 'fork') return;
  const stateDir = settings.state_dir;
  const { inheritance } = loadMemory(stateDir, context);
  if (agent ? inheritance === 'inherited' : inheritance !== 'forked' || !existsSync(transcriptPath)) return;
  for (const session of agent ? [context.session] : parentsOf(stateDir, transcriptPath)) {
    // What the parent has seen since may have come after the fork, so that is not taken over.
    const facts = loadFacts(stateDir, { session }).filter(({ type }) =>
      ['asked', 'unseen', 'viewed', 'shed', 'compacted', 'composed'].includes(type),
    );
    saveFacts(stateDir, context, facts);
    saveMarkers(stateDir, context, [...loadMarkers(stateDir, { session })]);
  }
  saveFacts(stateDir, context, [{ type: 'inherited' }]);
}
