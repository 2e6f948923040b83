import { dirname } from 'node:path';
import { type Decision, decide } from '../condense/decide.ts';
import { byteLength, counted, grouped } from '../condense/text.ts';
import { frame, numbered } from '../hosts/claude/call.ts';
import { delegationLine } from '../hosts/claude/wording.ts';
import { ASSUMED_CONTEXT_TOKENS } from '../hosts/settle.ts';
import { ASSUMED_PRICE } from '../ledger/prices.ts';
import { PASS_REASONS } from '../ledger/reasons.ts';
import { emptyMemory } from '../store/memory.ts';
import { loadSettings } from '../store/settings.ts';
import { diskAids } from '../store/workspace.ts';

export interface Preview {
  /** What a Read of the file gives the model without shunt, and with it. */
  before: string;
  after: string;
  /** One line on the sizes and the break-even, or on why the file passes. */
  account: string;
}

function accountOf(decision: Decision, deliveredBytes: number): string {
  const before = `${grouped(deliveredBytes)} bytes`;
  if (decision.kind === 'pass') return `${before}, passed whole: ${PASS_REASONS[decision.reason]}`;
  const { viewBytes, breakEvenRequests } = decision.weighed;
  const percent = Math.floor(100 - (100 * viewBytes) / deliveredBytes);
  const when = breakEvenRequests > 0 ? `after ${counted(breakEvenRequests, 'more request')}` : 'at once';
  return `${before} → ${grouped(viewBytes)} (${percent}% smaller). Break-even, estimated at Opus prices and ${grouped(ASSUMED_CONTEXT_TOKENS)} tokens of context: ${when}`;
}

/** Makes the hooks' decision on a first Read of a whole file, with shunt on. It stores nothing. */
export async function preview(path: string, text: string): Promise<Preview> {
  const settings = { ...loadSettings().settings, disabled: false, mode: 'condense' as const };
  const before = numbered(text, 1);
  const call = { id: '', tool: 'Read', input: { file_path: path }, text: before, isError: false };
  const result = frame(call, process.cwd(), () => undefined)?.result;
  if (result?.kind !== 'file') throw new Error(`${path} could not be read as text.`);
  const decision = await decide(result, {
    callId: call.id,
    aids: diskAids(settings, process.cwd()),
    memory: emptyMemory(),
    price: ASSUMED_PRICE,
    contextTokens: ASSUMED_CONTEXT_TOKENS,
    wording: { reader: 'Read', delegation: delegationLine({ settings, front: 'cli' }) },
    project: dirname(result.path),
  });
  const after = decision.kind === 'pass' ? before : decision.weighed.view.text;
  return { before, after, account: accountOf(decision, byteLength(before)) };
}
