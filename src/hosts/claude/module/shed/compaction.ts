import type { EngineInterface, SessionMessage } from 'claude-code';
import type { EventOf } from '../../../../engine/protocol.ts';
import type { ShedAnswer } from '../../../../engine/shed.ts';
import type { PastConversation } from '../../../../levers/shed/past-call.ts';
import { loopOf } from '../loops.ts';
import { ask } from '../script.ts';
import { conversationOf, rebuilt, type Transcript } from './rows.ts';

/** The host calls a shed `manual` like the user's own `/compact`, and only these instructions tell them apart. */
export const OWN_INSTRUCTIONS = /\[shunt shed: (asked|idle)\]/;

export const FAILED = 'Nothing was shed, because of a fault that `/shunt doctor` shows.';

export type Compacted = { messages: SessionMessage[]; skip?: undefined } | { skip: string };

/** What the latest shed has to tell the user. The terminal draws the conversation anew first, which would bury it. */
let news: string | undefined;

/** The main conversation. Inside a compaction, `rows` are those that it was given. */
async function readTranscript($: EngineInterface, rows?: readonly SessionMessage[]): Promise<Transcript> {
  return { rows: rows ?? (await $.session.messages()), sent: await $.session.messages({ as: 'api' }) };
}

export async function readConversation(
  $: EngineInterface,
  rows?: readonly SessionMessage[],
): Promise<PastConversation> {
  return conversationOf(await readTranscript($, rows));
}

/** Has the script weigh a shed now. Nothing, after a fault. */
export async function weigh(
  $: EngineInterface,
  step: EventOf<'shed'>['step'],
  occasion: EventOf<'shed'>['occasion'],
  { calls, requestCount }: PastConversation,
): Promise<ShedAnswer | undefined> {
  const [{ version }, { promptCache }] = await Promise.all([$.session.version(), $.session.usage()]);
  const conversation = { calls: [...calls], requestCount };
  return ask($, loopOf(), { type: 'shed', step, occasion, hostVersion: version, cache: promptCache, conversation });
}

export function tellNews($: EngineInterface): void {
  if (news) $.ui.log(news);
  news = undefined;
}

/** Starts a compaction for `shedRows` to answer. `$.session.compact` would go past shunt's hook to a paid summary. */
export function startShed($: EngineInterface, occasion: 'asked' | 'idle'): void {
  $.clock.after(0, () =>
    $.command.run({ command: 'compact', args: `[shunt shed: ${occasion}]` }).then(
      () => tellNews($),
      (error: unknown) => $.ui.log(`Nothing was shed: the host would not compact (${String(error)}).`),
    ),
  );
}

/** Decides again, since the conversation may have moved on, and answers a compaction with the shed rows. */
export async function shedRows(
  $: EngineInterface,
  occasion: EventOf<'shed'>['occasion'],
  rows: readonly SessionMessage[],
): Promise<Compacted> {
  const transcript = await readTranscript($, rows);
  const reply = await weigh($, 'keep', occasion, conversationOf(transcript));
  if (!reply?.changes) return { skip: reply?.action === 'offer' ? 'Nothing was shed.' : (reply?.text ?? FAILED) };
  const messages = rebuilt(transcript, reply.changes);
  news = reply.text;
  return { messages };
}
