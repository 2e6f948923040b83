// Shows what a Read of a file would give the model, for `shunt map` and `shunt demo`.
import { dirname } from 'node:path';
import { takeFitting } from '../base/sums.ts';
import { byteLength, counted, grouped, lineAt } from '../base/text.ts';
import { loadSettings } from '../config/settings.ts';
import { ASSUMED_CONTEXT_TOKENS } from '../conversation/context.ts';
import { emptyMemory } from '../conversation/memory.ts';
import { MAX_READ_BYTES, READ_PAGE_BYTES } from '../conversation/pages.ts';
import { openWorkspace } from '../conversation/workspace.ts';
import { ASSUMED_PRICE } from '../cost/prices.ts';
import { type Decision, decide, delegationLine } from '../levers/condense/decide.ts';
import { PASS_REASONS } from '../report/explanation.ts';
import { frame, numbered } from '../transcript/result-frame.ts';

export interface Preview {
  /** What a Read of the file gives the model without shunt, and with it. */
  before: string;
  after: string;
  /** One line on the sizes and the break-even, or on why the file passes. */
  account: string;
}

/** The numbered lines that one Read delivers. */
function firstPage(text: string): string[] {
  const rows = numbered(text.split('\n', READ_PAGE_BYTES).join('\n'), 1).split('\n');
  const page = takeFitting(rows, READ_PAGE_BYTES, (row) => byteLength(row) + 1);
  return page.length > 0 ? page : rows.slice(0, 1);
}

const refusal = (pageLines: number): string =>
  `Claude Code refuses a whole Read of a file over 256 KB, so the model gets no map and nothing is saved. This shows its first ${counted(pageLines, 'line')} only`;

function accountOf(decision: Decision, deliveredBytes: number): string {
  const before = `${grouped(deliveredBytes)} bytes`;
  if (decision.kind === 'pass') return `${before}, passed whole: ${PASS_REASONS[decision.reason]}`;
  const { viewBytes, breakEvenRequests } = decision.priced;
  const percent = Math.floor(100 - (100 * viewBytes) / deliveredBytes);
  const when = breakEvenRequests > 0 ? `after ${counted(breakEvenRequests, 'more request')}` : 'at once';
  return `${before} → ${grouped(viewBytes)} (${percent}% smaller). Break-even, estimated at Opus prices and ${grouped(ASSUMED_CONTEXT_TOKENS)} tokens of context: ${when}`;
}

/** Makes the hooks' decision on a first Read of a whole file, with shunt on. It stores nothing. */
export async function preview(path: string, text: string): Promise<Preview> {
  const settings = { ...loadSettings().settings, disabled: false, mode: 'condense' as const };
  const page = firstPage(text);
  const before = page.join('\n');
  const totalLines = lineAt(text, text.length);
  const call = { id: '', tool: 'Read', input: { file_path: path }, text: before, isError: false, totalLines };
  const result = frame(call, process.cwd())?.result;
  if (result?.kind !== 'file') throw new Error(`${path} could not be read as text.`);
  const decision = await decide(result, {
    callId: call.id,
    workspace: openWorkspace({ settings, cwd: process.cwd() }),
    memory: emptyMemory(),
    price: ASSUMED_PRICE,
    contextTokens: ASSUMED_CONTEXT_TOKENS,
    wording: { reader: 'Read', delegation: delegationLine({ settings, front: 'cli' }) },
    project: dirname(result.path),
  });
  const after = decision.kind === 'pass' ? before : decision.priced.view.text;
  if (byteLength(text) > MAX_READ_BYTES) return { before, after, account: refusal(page.length) };
  const cut =
    page.length < totalLines ? `a Read ends at about 25,000 tokens, near line ${page.length}. That page: ` : '';
  return { before, after, account: cut + accountOf(decision, byteLength(before)) };
}
