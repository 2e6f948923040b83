import { existsSync, realpathSync } from 'node:fs';
import { readTextFile } from '../../base/files.ts';
import { splitLines } from '../../base/text.ts';
import { ASSUMED_CONTEXT_TOKENS, type HookContext } from '../../conversation/context.ts';
import { loadMarkers, loadMemory, saveFacts } from '../../conversation/state.ts';
import { recordFault } from '../../ledger/faults.ts';
import { book } from '../../ledger/ledger.ts';
import type { Written } from '../../shell/writes.ts';
import { refuseBlindWrite, refuseMarker, type Tools } from './refusals.ts';

/** A call that is about to put text into files. */
export interface Writing {
  callId: string;
  tool: string;
  files: Written[];
  text: string;
  /** Where the model has no Read and Edit. */
  tools?: Tools;
}

function refusalFor(
  context: HookContext,
  { text, tools }: Writing,
  { path, isOverwrite }: Written,
): string | undefined {
  const stateDir = context.settings.state_dir;
  const current = readTextFile(path);
  const marker = refuseMarker(text, current ?? '', loadMarkers(stateDir, context), tools);
  if (marker || !isOverwrite) return marker;
  const { unseen } = loadMemory(stateDir, context);
  if (!existsSync(path)) {
    // Whatever the file held is gone, and what it will hold is the model's own.
    if (unseen.has(path)) saveFacts(stateDir, context, [{ type: 'all-seen', path }]);
    return undefined;
  }
  const target = realpathSync.native(path);
  const known = [...unseen].find(([name]) => existsSync(name) && realpathSync.native(name) === target);
  return known && refuseBlindWrite(...known, current === undefined ? undefined : splitLines(current), tools);
}

/** The write guard: why this call must not run, if it must not. */
export function guardWrite(context: HookContext, writing: Writing): string | undefined {
  for (const file of writing.files) {
    const refusal = refusalFor(context, writing, file);
    if (!refusal) continue;
    const contextTokens = context.contextTokens ?? ASSUMED_CONTEXT_TOKENS;
    const entry = {
      type: 'guarded',
      call: writing.callId,
      tool: writing.tool,
      path: file.path,
      contextTokens,
    } as const;
    try {
      book(context.settings.state_dir, context, entry);
    } catch (error) {
      // A full disk is no reason to let the file be overwritten.
      recordFault(context, 'guard', error);
    }
    return refusal;
  }
  return undefined;
}
