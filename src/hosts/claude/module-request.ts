import * as v from 'valibot';
import { recordFault } from '../../ledger/faults.ts';
import { loadMemory } from '../../store/conversation.ts';
import { configPath } from '../../store/settings.ts';
import { filterOf } from './filter.ts';
import { handle, sceneOf } from './handle.ts';
import { type Answer, type Reply, requestSchema } from './protocol.ts';

/** WebAssembly never gives memory back, so a script that has grown this large makes way for a new one. */
const MAX_RESIDENT_BYTES = 120 * 1024 * 1024;

/** Answers the module. A fault leaves the answer empty, and the module still gets its filter. */
export async function answerModule(input: unknown): Promise<Reply> {
  const { place, event } = v.parse(requestSchema, input);
  const scene = sceneOf(place, 'module');
  const { text, refusal, payload } = await handle(scene, event).catch((error: unknown): Answer => {
    recordFault(scene, event.type, error);
    return {};
  });
  const filter = filterOf(scene.settings, loadMemory(scene.settings.state_dir, scene));
  const shouldRetire = scene.settings.disabled || process.memoryUsage.rss() > MAX_RESIDENT_BYTES;
  return { text, refusal, payload, filter, configPath: configPath(process.env), shouldRetire };
}
