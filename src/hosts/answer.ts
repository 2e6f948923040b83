import { recordFault } from '../ledger/faults.ts';
import type { Front } from '../ledger/records.ts';
import { answerCommandHook } from './claude/command-hook.ts';
import { fieldsOf } from './claude/filter.ts';
import { answerModule } from './claude/module-request.ts';

async function answerFor(front: Front, event: unknown): Promise<object | undefined> {
  if (front === 'codex') return (await import('./codex/hook.ts')).answerCodexHook(event);
  return front === 'module' ? answerModule(event) : answerCommandHook(event);
}

/** Prints the reply to a hook's input. This is where hooks fail open: a fault is recorded and nothing is printed. */
export async function answer(front: Front, input: string): Promise<void> {
  let event: unknown;
  try {
    event = JSON.parse(input);
    const reply = await answerFor(front, event);
    if (reply) process.stdout.write(JSON.stringify(reply));
  } catch (error) {
    const { hook_event_name } = fieldsOf(event);
    recordFault({ front }, typeof hook_event_name === 'string' ? hook_event_name.slice(0, 40) : 'an event', error);
  }
}
