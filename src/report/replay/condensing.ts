import { fieldsOf } from '../../base/fields.ts';
import { splitLines } from '../../base/text.ts';
import type { Call } from '../../conversation/call.ts';
import { type Fact, remember } from '../../conversation/memory.ts';
import type { Recent } from '../../conversation/recent.ts';
import type { ToolResult } from '../../conversation/result.ts';
import { ASSUMED_PRICE, priceOf } from '../../cost/prices.ts';
import { requestUsd, type Terms } from '../../cost/terms.ts';
import { filterOf, interestIn } from '../../engine/filter.ts';
import { decide, delegationLine } from '../../levers/condense/decide.ts';
import { frame } from '../../transcript/result-frame.ts';
import { contextTokensAt, KEEPING, type Replaced, type Stage, workspaceAt } from './stage.ts';
import { increase, toolName } from './tally.ts';

/** Files whose latest Read gave a map, by the path that it named: their text, and the stretches left open. */
export type Mapped = Map<unknown, { text: string; open: string[] }>;

function openStretches({ text }: ToolResult, facts: readonly Fact[]): string[] {
  const lines = splitLines(text);
  return facts.flatMap((fact) =>
    fact.type === 'seen' ? `\n${lines.slice(fact.start - 1, fact.end).join('\n')}\n` : [],
  );
}

/** Counts whether the text that an Edit replaces was open in the file's map. Text written since is not the map's. */
export function noteEdit({ input }: Call, mapped: Mapped, { tally }: Stage): void {
  const file = mapped.get(input.file_path);
  for (const { old_string: old } of Array.isArray(input.edits) ? input.edits.map(fieldsOf) : [input]) {
    if (typeof old !== 'string' || !old || !file?.text.includes(old)) continue;
    tally.editsAfterMap++;
    if (file.open.some((stretch) => stretch.includes(old))) tally.editsAlreadyOpen++;
  }
}

/** Makes the hooks' decision on a recorded result, and books what follows from it. */
export async function condense(
  call: Call,
  stage: Stage,
  { mapped, recent }: { mapped: Mapped; recent(): Recent },
): Promise<Replaced | undefined> {
  const { settings, memory, meter, tally, price, cwd } = stage;
  const isRead = call.tool === 'Read';
  if (isRead) mapped.delete(call.input.file_path);
  // Without the tool's own record, the rows of a Read are the most lines that it can have.
  const totalLines = call.totalLines ?? (isRead ? call.text.split('\n').length : undefined);
  const interest = interestIn({ ...call, totalLines }, filterOf(settings, memory));
  const framed = interest && frame(call, cwd, () => undefined);
  if (!framed) return undefined;

  const { head, result, tail } = framed;
  const contextTokens = contextTokensAt(stage);
  const decision = await decide(result, {
    callId: call.id,
    workspace: workspaceAt(stage, recent()),
    memory,
    // A hook knows the model, and not which cache it uses.
    price: priceOf(stage.model) ?? ASSUMED_PRICE,
    contextTokens,
    wording: { reader: 'Read', delegation: delegationLine({ settings, front: 'module' }) },
    project: cwd,
    originalsDir: KEEPING.originalsDir,
  });
  remember(memory, decision.facts);
  if (interest === 'decide' && (call.tool === 'Bash' || call.tool === 'Grep')) {
    const outcome = decision.kind === 'pass' ? decision.reason : decision.weighed.format;
    increase(tally.largeOutputBytes, outcome, result.deliveredBytes);
  }
  if (decision.kind === 'pass') return undefined;

  const { view, viewBytes, isLossless } = decision.weighed;
  const omittedBytes = result.deliveredBytes - viewBytes;
  const backBytes = (terms: Terms): number => (isLossless ? 0 : omittedBytes * terms.comesBack);
  meter.book({
    lever: 'condense',
    tool: toolName(call.tool),
    count: 1,
    freshBytes: (terms) => omittedBytes - backBytes(terms),
    costUsd: (terms) =>
      isLossless ? 0 : (isRead ? terms.requestsPerRead : terms.requestsPerOutput) * requestUsd(contextTokens, price),
  });
  tally.replacedBytes += result.deliveredBytes;
  tally.shownBytes += viewBytes;
  if (isRead) mapped.set(call.input.file_path, { text: result.text, open: openStretches(result, decision.facts) });
  return { text: head + view.text + tail, backBytes };
}
