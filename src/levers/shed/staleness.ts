import { pathOf } from '../../conversation/call.ts';
import type { PastCall } from './past-call.ts';

/** Why a result is no longer worth its room, the surest reason first. */
export const STALENESS = ['superseded', 'repeated', 'edited', 'old'] as const;
export type Staleness = (typeof STALENESS)[number];

const isEdit = ({ tool }: PastCall): boolean => /^(Write|(Multi|Notebook)?Edit)$/.test(tool);

/** Equal for two calls that ask for the same thing. */
function requestKey({ tool, input }: PastCall): string {
  const { description: _description, timeout: _timeout, ...asked } = input;
  return `${tool} ${JSON.stringify(asked)}`;
}

/** What later calls have made of each result. */
export function stalenessOf(calls: readonly PastCall[]): Map<PastCall, Staleness> {
  const askedLater = new Set<string>();
  const editedLater = new Set<string | undefined>();
  const found = new Map<PastCall, Staleness>();
  for (const call of calls.toReversed()) {
    if (isEdit(call)) {
      if (!call.isError) editedLater.add(pathOf(call));
      continue;
    }
    const key = requestKey(call);
    if (askedLater.has(key)) found.set(call, call.tool === 'Read' ? 'superseded' : 'repeated');
    else if (call.tool === 'Read' && editedLater.has(pathOf(call))) found.set(call, 'edited');
    // A Read that gave a map, an error or "file unchanged" does not stand in for the one before it.
    if (call.tool !== 'Read' || call.file) askedLater.add(key);
  }
  return found;
}
