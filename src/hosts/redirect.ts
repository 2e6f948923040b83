import { fingerprint } from '../condense/fingerprint.ts';
import { readableBytes } from '../condense/host-limits.ts';
import { type ReadCall, refuseRead } from '../condense/redirect/refuse-read.ts';
import { byteLength } from '../condense/text.ts';
import { isKept } from '../condense/ways-back.ts';
import { looksSecret } from '../delegate/secret-guard.ts';
import { book } from '../ledger/ledger.ts';
import { loadMemory, saveFacts } from '../store/conversation.ts';
import type { Fact } from '../store/memory.ts';
import { ASSUMED_CONTEXT_TOKENS, type Scene } from '../store/scene.ts';
import { diskAids } from '../store/workspace.ts';
import { isWorkerUsable } from '../worker/availability.ts';

export interface Reading {
  callId: string;
  tool: string;
  call: ReadCall;
  /** How the model invokes the CLI, quoted for its shell. */
  program: string;
  /** What the caller can hand a read to. */
  delegate?: 'cli' | 'subagent';
}

/** `mode=redirect`: why a read must not run, if it must not. */
export async function redirect(scene: Scene, reading: Reading): Promise<string | undefined> {
  const { callId, tool, call, program, delegate = 'cli' } = reading;
  const { settings } = scene;
  const memory = loadMemory(settings.state_dir, scene);
  // The CLI cannot tell which subagent runs it, so it records a delegation for the main conversation.
  const { delegatedAtMs } = scene.agent ? loadMemory(settings.state_dir, { session: scene.session }) : memory;
  const key = fingerprint(JSON.stringify([scene.cwd, call]));
  // A call may be seen both before and after it runs, and is charged once.
  if (memory.asked.has(key) || memory.asked.has(callId)) return undefined;

  const aids = diskAids(settings, scene.cwd, undefined, scene.project);
  const verdict = await refuseRead(call, aids, {
    delegate,
    program,
    slicedLines: (path) => memory.slicedLines.get(path) ?? 0,
    isSanctioned: (path) =>
      Date.now() - Math.max(delegatedAtMs.get(path) ?? 0, memory.delegatedAtMs.get(path) ?? 0) <
      settings.sanction_ttl_seconds * 1000,
    canDelegate: (path) =>
      !isKept(path, aids) && !looksSecret(path) && (delegate === 'subagent' || isWorkerUsable(settings, scene.front)),
  });
  if (verdict.kind === 'pass') {
    const charges = verdict.slices.map(({ path, lines }): Fact => ({ type: 'sliced', path, lineCount: lines }));
    if (charges.length > 0) saveFacts(settings.state_dir, scene, [...charges, { type: 'asked', key: callId }]);
    return undefined;
  }

  // The same whole read a second time gets its text. The offset rule and the slice budget stand.
  if (verdict.rule === 'whole') saveFacts(settings.state_dir, scene, [{ type: 'asked', key }]);
  book(settings.state_dir, scene, {
    type: 'result',
    call: callId,
    tool,
    path: verdict.paths[0],
    outcome: 'refused',
    deliveredBytes: readableBytes(verdict.bytes),
    shownBytes: byteLength(verdict.message),
    contextTokens: scene.contextTokens ?? ASSUMED_CONTEXT_TOKENS,
    isDryRun: settings.dry_run || undefined,
  });
  return settings.dry_run ? undefined : verdict.message;
}
