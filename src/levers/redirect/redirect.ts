// Redirect mode: applies the verdict on a read, and records it.
import { fingerprint } from '../../base/fingerprint.ts';
import { byteLength } from '../../base/text.ts';
import { loadOtherHooks } from '../../config/other-hooks.ts';
import { bypassedHook } from '../../conversation/cli-access.ts';
import { ASSUMED_CONTEXT_TOKENS, type HookContext, hostOf } from '../../conversation/context.ts';
import type { Fact } from '../../conversation/memory.ts';
import { readableBytes } from '../../conversation/pages.ts';
import { loadMemory, saveFacts } from '../../conversation/state.ts';
import { openWorkspace } from '../../conversation/workspace.ts';
import { book } from '../../ledger/ledger.ts';
import { isWorkerUsable } from '../../worker/choose.ts';
import { isKept } from '../condense/ways-back.ts';
import { looksSecret } from '../delegate/secret-guard.ts';
import { type ReadCall, refuseRead } from './refuse-read.ts';

export interface RedirectRequest {
  callId: string;
  tool: string;
  call: ReadCall;
  /** How the model invokes the CLI, quoted for its shell. */
  program: string;
  /** What the caller can hand a read to. */
  delegate?: 'cli' | 'subagent';
}

/** `mode=redirect`: why a read must not run, if it must not. */
export async function redirect(context: HookContext, request: RedirectRequest): Promise<string | undefined> {
  const { callId, tool, call, program, delegate = 'cli' } = request;
  const { settings } = context;
  const memory = loadMemory(settings.state_dir, context);
  // The CLI cannot tell which subagent runs it, so it records a delegation for the main conversation.
  const { delegatedAtMs } = context.agent ? loadMemory(settings.state_dir, { session: context.session }) : memory;
  const key = fingerprint(JSON.stringify([context.cwd, call]));
  // A call may be seen both before and after it runs, and is charged once.
  if (memory.asked.has(key) || memory.asked.has(callId)) return undefined;

  // The command that a refusal names would itself be refused.
  if (delegate === 'cli' && bypassedHook(loadOtherHooks(hostOf(context), context), hostOf(context), 'worker'))
    return undefined;

  const workspace = openWorkspace(context);
  const verdict = await refuseRead(call, workspace, {
    delegate,
    program,
    slicedLines: (path) => memory.slicedLines.get(path) ?? 0,
    isSanctioned: (path) =>
      Date.now() - Math.max(delegatedAtMs.get(path) ?? 0, memory.delegatedAtMs.get(path) ?? 0) <
      settings.sanction_ttl_seconds * 1000,
    canDelegate: (path) =>
      !isKept(path, workspace) &&
      !looksSecret(path) &&
      (delegate === 'subagent' || isWorkerUsable(settings, context.front)),
  });
  if (verdict.kind === 'pass') {
    const charges = verdict.slices.map(({ path, lines }): Fact => ({ type: 'sliced', path, lineCount: lines }));
    if (charges.length > 0) saveFacts(settings.state_dir, context, [...charges, { type: 'asked', key: callId }]);
    return undefined;
  }

  // The same whole read a second time gets its text. The offset rule and the slice budget stand.
  if (verdict.rule === 'whole') saveFacts(settings.state_dir, context, [{ type: 'asked', key }]);
  book(settings.state_dir, context, {
    type: 'result',
    call: callId,
    tool,
    path: verdict.paths[0],
    outcome: 'refused',
    deliveredBytes: readableBytes(verdict.bytes),
    shownBytes: byteLength(verdict.message),
    contextTokens: context.contextTokens ?? ASSUMED_CONTEXT_TOKENS,
    isDryRun: settings.dry_run || undefined,
  });
  return settings.dry_run ? undefined : verdict.message;
}
