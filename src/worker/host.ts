// The worker through Claude Code's own client.
import {
  type ApiUsage,
  answered,
  causeOfStatus,
  type Failure,
  failed,
  type WorkerReply,
  type WorkerRequest,
  workerUsageOf,
} from './transport.ts';

interface Completion {
  isAnswered: boolean;
  text?: string;
  reason?: 'api-error' | 'empty-reply' | 'aborted';
  status?: number | null;
  error?: string;
  model?: string;
  usage?: ApiUsage;
}

/** The part of the module's `$` that this transport calls. */
export interface ModelClient {
  model: { complete(request: WorkerRequest & { effort: 'low' }): Promise<Completion> };
}

function failureOf({ reason, status, error }: Completion): Failure {
  if (reason === 'aborted') return { cause: 'timeout' };
  if (reason === 'empty-reply') return { cause: 'empty' };
  if (status) return { cause: causeOfStatus(status), detail: `status ${status}` };
  return { cause: error === 'authentication_failed' ? 'login' : 'unreachable', detail: error };
}

/** Asks through Claude Code's own client and login, from inside the module. */
export async function askHost($: ModelClient, request: WorkerRequest): Promise<WorkerReply> {
  try {
    const completion = await $.model.complete({ ...request, effort: 'low' });
    const usage = workerUsageOf(completion.usage, completion.model);
    if (!completion.isAnswered) return failed(failureOf(completion), usage);
    // The host gives no stop reason.
    if (usage.outputTokens >= request.maxTokens) return failed({ cause: 'cut-off' }, usage);
    return answered(completion.text ?? '', usage);
  } catch (error) {
    return failed({ cause: 'rejected', detail: (error as Error).message });
  }
}
