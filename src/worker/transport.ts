// What every way to the worker takes and gives.
/** `host` is Claude Code's own client, which only the module can reach. */
export type TransportName = 'host' | 'claude' | 'anthropic' | 'codex';

export interface WorkerRequest {
  model: string;
  system: string;
  prompt: string;
  maxTokens: number;
  timeoutMs: number;
}

export const CAUSES = [
  'login',
  'rate-limit',
  'overload',
  'rejected',
  'timeout',
  'cut-off',
  'refusal',
  'empty',
  'nonsense',
  'unreachable',
  'crash',
  /** The answer came, and the task had no use for it. */
  'unusable',
] as const;

export interface Failure {
  cause: (typeof CAUSES)[number];
  /** What the client or the task said. It may quote content, so it never goes into the ledger. */
  detail?: string | undefined;
  retryAfterSeconds?: number | undefined;
}

export interface WorkerReply {
  /** Empty where the call failed. */
  text: string;
  failure?: Failure | undefined;
  /** The id that the request's model resolved to, where the client told it. */
  model?: string | undefined;
  inputTokens: number;
  outputTokens: number;
}

/** One call with no history and no tools. A provider's failure is returned in the reply, never thrown. */
export type Transport = (request: WorkerRequest) => Promise<WorkerReply>;

export type WorkerUsage = Omit<WorkerReply, 'text' | 'failure'>;

export const NO_USAGE: WorkerUsage = { inputTokens: 0, outputTokens: 0 };

export const failed = (failure: Failure, usage = NO_USAGE): WorkerReply => ({ ...usage, text: '', failure });

export const answered = (text: string, usage: WorkerUsage): WorkerReply =>
  text.trim() ? { ...usage, text } : failed({ cause: 'empty' }, usage);

/** A temporary failure is retried this often, unless the provider asks for a longer wait than a person would sit through. */
export const MAX_RETRIES = 2;
export const MAX_RETRY_WAIT_MS = 20_000;

export function causeOfStatus(status: number): Failure['cause'] {
  if (status === 401 || status === 403) return 'login';
  if (status === 429) return 'rate-limit';
  if (status >= 500) return 'overload';
  return status >= 400 ? 'rejected' : 'nonsense';
}

/** The Messages API's stop reasons that leave no whole answer. */
export function causeOfStop(reason: string | null | undefined): Failure['cause'] | undefined {
  if (reason === 'max_tokens' || reason === 'model_context_window_exceeded') return 'cut-off';
  return reason === 'refusal' ? 'refusal' : undefined;
}

/** Token counts as the Messages API spells them. */
export interface ApiUsage {
  input_tokens?: number | null | undefined;
  cache_creation_input_tokens?: number | null | undefined;
  cache_read_input_tokens?: number | null | undefined;
  output_tokens?: number | null | undefined;
}

export const workerUsageOf = (usage: ApiUsage | undefined, model: string | undefined): WorkerUsage => ({
  model,
  inputTokens:
    (usage?.input_tokens ?? 0) + (usage?.cache_creation_input_tokens ?? 0) + (usage?.cache_read_input_tokens ?? 0),
  outputTokens: usage?.output_tokens ?? 0,
});
