// The worker through `claude -p`.
import { join } from 'node:path';
import * as v from 'valibot';
import { writePrivate } from '../base/files.ts';
import { claudeLogin } from './claude-login.ts';
import { runWorker } from './process.ts';
import {
  answered,
  causeOfStatus,
  causeOfStop,
  type Failure,
  failed,
  MAX_RETRIES,
  MAX_RETRY_WAIT_MS,
  NO_USAGE,
  type WorkerReply,
  type WorkerRequest,
  workerUsageOf,
} from './transport.ts';

const ISOLATION = [
  ...['--tools', '', '--setting-sources', '', '--strict-mcp-config', '--disable-slash-commands'],
  ...['--no-session-persistence', '--output-format', 'stream-json', '--verbose', '--include-partial-messages'],
];

const VARIABLES = {
  // Otherwise `@path` anywhere in the prompt, a file's text included, sends that file too.
  CLAUDE_CODE_DISABLE_ATTACHMENTS: '1',
  CLAUDE_CODE_DISABLE_CLAUDE_MDS: '1',
  CLAUDE_CODE_DISABLE_AUTO_MEMORY: '1',
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  CLAUDE_CODE_MAX_RETRIES: String(MAX_RETRIES),
  CLAUDE_CODE_EFFORT_LEVEL: 'low',
  MAX_THINKING_TOKENS: '0',
  // A cache write costs more than plain input, and nothing would read it.
  DISABLE_PROMPT_CACHING: '1',
  CLAUDECODE: undefined,
  CLAUDE_CODE_SESSION_ID: undefined,
  CLAUDE_CODE_ENTRYPOINT: undefined,
};

const count = v.nullish(v.number());
const text = v.nullish(v.string());
const usage = v.optional(
  v.object({
    input_tokens: count,
    cache_creation_input_tokens: count,
    cache_read_input_tokens: count,
    output_tokens: count,
  }),
);

const resultSchema = v.object({
  type: v.literal('result'),
  is_error: v.optional(v.boolean()),
  result: text,
  stop_reason: text,
  api_error_status: count,
  usage,
});

const eventSchema = v.variant('type', [
  resultSchema,
  v.object({
    type: v.literal('system'),
    subtype: v.literal('api_retry'),
    retry_delay_ms: v.number(),
    error_status: count,
  }),
  v.object({ type: v.literal('assistant'), message: v.object({ id: text, model: v.string(), usage }) }),
  v.object({
    type: v.literal('stream_event'),
    event: v.object({ type: v.literal('message_delta'), delta: v.object({ stop_reason: text }), usage }),
  }),
]);

function failureOf({ result, stop_reason, api_error_status }: v.InferOutput<typeof resultSchema>): Failure {
  const detail = result ?? '';
  const stopped = causeOfStop(stop_reason) ?? (/output token maximum/.test(detail) ? 'cut-off' : undefined);
  if (stopped) return { cause: stopped };
  if (api_error_status) return { cause: causeOfStatus(api_error_status), detail };
  if (/log ?in|authenticat|api key/i.test(detail)) return { cause: 'login', detail };
  if (/connect|timed out/i.test(detail)) return { cause: 'unreachable', detail };
  return { cause: /too long/i.test(detail) ? 'rejected' : 'nonsense', detail };
}

/** Asks through a `claude -p` that has no tools, settings, plugins or memory. */
export async function askClaude(program: string, request: WorkerRequest): Promise<WorkerReply> {
  const { model, system, prompt, maxTokens, timeoutMs } = request;
  const login = claudeLogin(process.env);
  const messageIds = new Set<unknown>();
  let spent = NO_USAGE;
  /** The failure after which the client is about to try again. */
  let retriedFailure: Failure | undefined;

  function onEvent(event: v.InferOutput<typeof eventSchema>): WorkerReply | undefined {
    if (event.type === 'assistant' && event.message.model !== '<synthetic>') {
      spent = workerUsageOf(event.message.usage, event.message.model);
      messageIds.add(event.message.id);
      retriedFailure = undefined;
    } else if (event.type === 'stream_event') {
      // Left alone, the client would pay for the prompt again to go on, and then print only the last piece.
      const cause = causeOfStop(event.event.delta.stop_reason);
      const { inputTokens, outputTokens } = workerUsageOf(event.event.usage, undefined);
      spent = { ...spent, inputTokens: inputTokens || spent.inputTokens, outputTokens };
      if (cause) return failed({ cause }, spent);
    } else if (event.type === 'system') {
      const { error_status: status, retry_delay_ms: waitMs } = event;
      retriedFailure = status ? { cause: causeOfStatus(status), detail: `status ${status}` } : { cause: 'unreachable' };
      if (waitMs > Math.min(timeoutMs, MAX_RETRY_WAIT_MS))
        return failed({ ...retriedFailure, retryAfterSeconds: Math.ceil(waitMs / 1000) }, spent);
    } else if (event.type === 'result') {
      spent = workerUsageOf(event.usage, spent.model);
      if (event.is_error) return failed(failureOf(event), spent);
      return messageIds.size > 1 ? failed({ cause: 'cut-off' }, spent) : answered(event.result ?? '', spent);
    }
    return undefined;
  }

  const args = (folder: string): string[] => {
    const [settingsPath, systemPath] = [join(folder, 'settings.json'), join(folder, 'system.txt')];
    writePrivate(settingsPath, JSON.stringify(login.settings));
    writePrivate(systemPath, system);
    return ['-p', '--model', model, ...ISOLATION, '--settings', settingsPath, '--system-prompt-file', systemPath];
  };
  const env = { ...login.env, ...VARIABLES, CLAUDE_CODE_MAX_OUTPUT_TOKENS: String(maxTokens) };
  const outcome = await runWorker({ program, args, env, input: prompt, timeoutMs, eventSchema, onEvent });
  return 'cause' in outcome ? failed(retriedFailure ?? outcome, spent) : outcome;
}
