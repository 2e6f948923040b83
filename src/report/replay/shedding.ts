import { resolve } from 'node:path';
import { byteLength } from '../../base/text.ts';
import { type Call, pathOf } from '../../conversation/call.ts';
import { remember } from '../../conversation/memory.ts';
import { fileKey } from '../../conversation/seen.ts';
import type { Request } from '../../cost/request.ts';
import { REREAD_TOKENS, requestUsd, rewriteUsd, type Terms } from '../../cost/terms.ts';
import { withFraming } from '../../levers/shed/framing.ts';
import type { PastCall } from '../../levers/shed/past-call.ts';
import { type Plan, planShed } from '../../levers/shed/plan.ts';
import { gainOf, when } from '../../levers/shed/when.ts';
import type { Lever } from './meter.ts';
import { contextTokensAt, KEEPING, type Replaced, type Stage } from './stage.ts';
import { toolName } from './tally.ts';

/** The conversation as shunt would have left it since the last compaction. */
export interface Past {
  calls: PastCall[];
  /** By call: the text fetched back after its view. That is an old result too, and goes when the view does. */
  backBytes: Map<string, Replaced['backBytes']>;
  /** By file: the call that read it last. */
  lastReads: Map<string | undefined, string>;
  /** Files whose latest Read was shed. */
  shedFiles: Set<string | undefined>;
}

export const emptyPast = (): Past => ({ calls: [], backBytes: new Map(), lastReads: new Map(), shedFiles: new Set() });

const leverOf = ({ settings }: Stage): Lever => (settings.shed === 'ask' ? 'offer' : 'shed');

export interface Ended extends Pick<PastCall, 'request' | 'canRebuildResult'> {
  call: Call;
  replaced: Replaced | undefined;
}

/** Adds a finished call to the past, and charges for the Read that it needs if its file was shed. */
export function noteCall(past: Past, { call, replaced, ...place }: Ended, stage: Stage): void {
  const { id, tool, input, isError } = call;
  const pastCall = { id, tool, input, isError, text: replaced?.text ?? call.text, canRebuildInput: true, ...place };
  past.calls.push(withFraming(pastCall));
  if (replaced) past.backBytes.set(id, replaced.backBytes);
  if (tool === 'Read' && !isError) {
    past.lastReads.set(pathOf(call), id);
    past.shedFiles.delete(pathOf(call));
  } else if (/^(Write|(Multi|Notebook)?Edit)$/.test(tool) && past.shedFiles.delete(pathOf(call))) {
    const { meter, tally, price } = stage;
    const oneRequestUsd = requestUsd(contextTokensAt(stage, true), price);
    const freshBytes = (): number => -REREAD_TOKENS * price.bytesPerToken;
    meter.book({ lever: leverOf(stage), tool: 'Read', freshBytes, costUsd: () => oneRequestUsd });
    tally.editsAfterShed++;
  }
}

function apply(past: Past, { results, inputs }: Plan, stage: Stage): void {
  for (const { call, stub } of results) {
    Object.assign(call, { text: stub.text, file: undefined });
    const path = call.tool === 'Read' ? pathOf(call) : undefined;
    if (path === undefined) continue;
    if (past.lastReads.get(path) === call.id) past.shedFiles.add(path);
    // The next Read of a shed file asks for its exact text.
    if (leverOf(stage) === 'shed') remember(stage.memory, [{ type: 'asked', key: fileKey(resolve(stage.cwd, path)) }]);
  }
  for (const { call, input } of inputs) call.input = input;
}

export interface Pause {
  /** The gap before the prompt outlasted the cache. */
  isCold: boolean;
  requestCount: number;
  /** The first request after the prompt. */
  next: Request;
}

/** Between two prompts: runs the hosts' plan and, if the setting takes it, books it. */
export function shed(past: Past, { isCold, requestCount, next }: Pause, stage: Stage): void {
  const { settings, meter, tally, price } = stage;
  if (!isCold && settings.shed !== 'pays') return;
  const plan = planShed({ calls: past.calls, requestCount }, price, KEEPING);
  const moment = { isCold, contextTokens: contextTokensAt(stage, true), price, freedBytes: plan.freedBytes };
  if (when(settings.shed, moment) === 'wait') return;

  // A cache that outlived its time shows in the next request, which then wrote less than the shed frees.
  const isFree = isCold && next.contextTokens - next.cacheReadTokens >= gainOf(moment).freedTokens;
  const { rewrittenTokens } = gainOf({ ...moment, isCold: isFree });
  const lever = leverOf(stage);
  const free = (tool: string, bytes: (terms: Terms) => number): void =>
    meter.book({
      lever,
      tool,
      count: 1,
      heldBytes: isFree ? undefined : bytes,
      freshBytes: (terms) => bytes(terms) * ((isFree ? 1 : 0) - terms.shedComesBack),
    });
  for (const { call, stub, freedBytes } of plan.results) {
    const backBytes = past.backBytes.get(call.id);
    free(toolName(call.tool), (terms) => freedBytes + Math.max(0, (backBytes?.(terms) ?? 0) - byteLength(stub.text)));
  }
  for (const { freedBytes } of plan.inputs) free('tool inputs', () => freedBytes);
  if (!isFree)
    meter.book({ lever, tool: 'cache rewrites', count: 1, costUsd: () => rewriteUsd(rewrittenTokens, price) });
  tally.sheds++;
  tally.shedBytes += plan.freedBytes;
  tally.shedInputBytes += plan.inputBytes;
  apply(past, plan, stage);
}
