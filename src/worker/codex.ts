// The worker through `codex exec`.
import * as v from 'valibot';
import { codexArgs, codexEnv } from './codex-setup.ts';
import { runWorker } from './process.ts';
import { answered, causeOfStatus, type Failure, failed, type WorkerReply, type WorkerRequest } from './transport.ts';

const eventSchema = v.variant('type', [
  v.object({
    type: v.literal('item.completed'),
    item: v.object({ type: v.literal('agent_message'), text: v.string() }),
  }),
  v.object({
    type: v.literal('turn.completed'),
    usage: v.object({ input_tokens: v.number(), output_tokens: v.number() }),
  }),
  v.object({ type: v.literal('turn.failed'), error: v.object({ message: v.string() }) }),
  v.object({ type: v.literal('error'), message: v.string() }),
]);

/** Codex reports a fault only in words. */
const WORDS: [RegExp, Failure['cause']][] = [
  [/max_output_tokens/, 'cut-off'],
  [/content_filter/, 'refusal'],
  [/usage limit|rate limit|quota/i, 'rate-limit'],
  [/high demand|overloaded|at capacity/i, 'overload'],
  [/log ?in|sign in|environment variable/i, 'login'],
  [/context window|not supported/i, 'rejected'],
  [/error sending request|connection failed|network/i, 'unreachable'],
];

function failureOf(detail: string): Failure {
  const status = Number(/status"?:? ?(\d{3})/.exec(detail)?.[1]);
  const cause = status ? causeOfStatus(status) : WORDS.find(([words]) => words.test(detail))?.[1];
  return { cause: cause ?? 'nonsense', detail };
}

/** Asks through a `codex exec` that has no tools, hooks or plugins. */
export async function askCodex(program: string, request: WorkerRequest): Promise<WorkerReply> {
  let text = '';
  /** The failure after which the client is about to try again. */
  let retriedFailure: Failure | undefined;

  function onEvent(event: v.InferOutput<typeof eventSchema>): WorkerReply | undefined {
    if (event.type === 'item.completed') text = event.item.text;
    else if (event.type === 'error') retriedFailure = failureOf(event.message);
    else if (event.type === 'turn.failed') return failed(failureOf(event.error.message));
    else {
      const usage = { inputTokens: event.usage.input_tokens, outputTokens: event.usage.output_tokens };
      // Codex has no setting that limits an answer, so the limit can only be applied afterwards.
      return usage.outputTokens > request.maxTokens ? failed({ cause: 'cut-off' }, usage) : answered(text, usage);
    }
    return undefined;
  }

  const outcome = await runWorker({
    program,
    args: (folder) => codexArgs(request, folder, process.env),
    env: codexEnv(process.env),
    input: request.prompt,
    timeoutMs: request.timeoutMs,
    eventSchema,
    onEvent,
  });
  return 'cause' in outcome ? failed(retriedFailure ?? outcome) : outcome;
}
