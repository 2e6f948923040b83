// The script's side of a request from the module.
import * as v from 'valibot';
import { configPath } from '../../config/settings.ts';
import { loadMemory } from '../../conversation/state.ts';
import { filterOf } from '../../engine/filter.ts';
import { contextOf, handle } from '../../engine/handle.ts';
import { type EventType, type Reply, requestSchema } from '../../engine/protocol.ts';
import { recordFault } from '../../ledger/ledger.ts';

/** WebAssembly never gives memory back, so a script that has grown this large makes way for a new one. */
const MAX_RESIDENT_BYTES = 120 * 1024 * 1024;

/** Answers the module. A fault leaves the answer empty, and the module still gets its filter. */
export async function answerModule(input: unknown): Promise<Reply<EventType>> {
  const { loop, event } = v.parse(requestSchema, input);
  const context = contextOf(loop, 'module');
  const answer = await handle(context, event).catch((error: unknown) => {
    recordFault(context, event.type, error);
    return undefined;
  });
  const filter = filterOf(context.settings, loadMemory(context.settings.state_dir, context));
  const shouldRetire = context.settings.disabled || process.memoryUsage.rss() > MAX_RESIDENT_BYTES;
  return { answer, filter, configPath: configPath(process.env), shouldRetire };
}
