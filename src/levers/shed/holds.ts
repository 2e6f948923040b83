// When shunt holds back from a shed that is due. It is kept on disk, since each `claude -p --continue` is a new process.
import { join } from 'node:path';
import { fieldsOf } from '../../base/fields.ts';
import { appendRows, readRows } from '../../base/files.ts';
import type { HookContext } from '../../conversation/context.ts';
import { sessionDir } from '../../conversation/state.ts';
import type { Request } from '../../cost/request.ts';

/** Someone who undid a shed wants the conversation as it is, for a while. */
const REQUESTS_AFTER_UNDO = 10;
const REQUESTS_AFTER_FAILURE = 25;

type Hold = 'reopened' | 'summary-tried';

const pathOf = ({ settings, session }: HookContext, hold: Hold): string =>
  join(sessionDir(settings.state_dir, session), `${hold}.jsonl`);

export function noteHold(context: HookContext, hold: Hold): void {
  appendRows(pathOf(context, hold), [{ atMs: Date.now(), agent: context.agent }]);
}

export function requestsSince(context: HookContext, hold: Hold, requests: readonly Request[]): Request[] {
  const last = readRows(pathOf(context, hold))
    .map(fieldsOf)
    .findLast(({ agent }) => agent === context.agent);
  return requests.filter(({ atMs }) => !(atMs < Number(last?.atMs)));
}

/** `requests` are those since the last compaction, so a summary that was tried in the midst of them has failed. */
export function isHeld(context: HookContext, requests: readonly Request[]): boolean {
  const isWithin = (hold: Hold, count: number): boolean =>
    requestsSince(context, hold, requests).length < Math.min(count, requests.length);
  return isWithin('reopened', REQUESTS_AFTER_UNDO) || isWithin('summary-tried', REQUESTS_AFTER_FAILURE);
}
