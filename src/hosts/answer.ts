// Hands a hook's input to its front and prints the reply.
import { fieldsOf } from '../base/fields.ts';
import type { Front } from '../conversation/context.ts';
import { recordFault } from '../ledger/ledger.ts';
import { answerCommandHook } from './claude/hooks/command-hook.ts';
import { answerModule } from './claude/module-request.ts';
import { RECEIVED_MARK, REPLY_MARK } from './claude/reply-mark.ts';

async function answerFor(front: Front, event: unknown): Promise<object | string | undefined> {
  if (front === 'codex') return (await import('./codex/hook.ts')).answerCodexHook(event);
  return front === 'module' ? answerModule(event) : answerCommandHook(event);
}

/** The reply to a hook's input. This is where hooks fail open: a fault is recorded and the reply is empty. */
async function replyTo(front: Front, input: string): Promise<string> {
  let event: unknown;
  try {
    event = JSON.parse(input);
    const reply = await answerFor(front, event);
    // What `PreCompact` prints goes to the summariser as it is.
    return typeof reply === 'string' ? reply : (JSON.stringify(reply) ?? '');
  } catch (error) {
    const { hook_event_name } = fieldsOf(event);
    recordFault({ front }, typeof hook_event_name === 'string' ? hook_event_name.slice(0, 40) : 'an event', error);
    return '';
  }
}

export async function answer(front: Front, input: string): Promise<void> {
  const reply = await replyTo(front, input);
  process.stdout.write(front === 'module' ? `${REPLY_MARK}${reply}\n` : reply);
}

/** Answers the module's requests, one line each, until it closes the pipe. */
export async function serve(): Promise<void> {
  let request = '';
  // `readline` would also end a line at U+2028, which JSON leaves as it is.
  for await (const chunk of process.stdin.setEncoding('utf8')) {
    request += chunk;
    if (!request.endsWith('\n')) continue;
    process.stdout.write(RECEIVED_MARK);
    await answer('module', request);
    request = '';
  }
}
