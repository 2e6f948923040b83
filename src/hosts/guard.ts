import { existsSync, realpathSync } from 'node:fs';
import type { Written } from '../condense/shell-writes.ts';
import { splitLines } from '../condense/text.ts';
import { refuseBlindWrite, refuseMarker, type Tools } from '../condense/write-guard.ts';
import { recordFault } from '../ledger/faults.ts';
import { book } from '../ledger/ledger.ts';
import { loadMarkers, loadMemory, saveFacts } from '../store/conversation.ts';
import { ASSUMED_CONTEXT_TOKENS, type Scene } from '../store/scene.ts';
import { readTextFile } from '../store/workspace.ts';

/** A call that is about to put text into files. */
export interface Writing {
  callId: string;
  tool: string;
  files: Written[];
  text: string;
  /** Where the model has no Read and Edit. */
  tools?: Tools;
}

function refusalFor(scene: Scene, { text, tools }: Writing, { path, isOverwrite }: Written): string | undefined {
  const stateDir = scene.settings.state_dir;
  const current = readTextFile(path);
  const marker = refuseMarker(text, current ?? '', loadMarkers(stateDir, scene), tools);
  if (marker || !isOverwrite) return marker;
  const { unseen } = loadMemory(stateDir, scene);
  if (!existsSync(path)) {
    // Whatever the file held is gone, and what it will hold is the model's own.
    if (unseen.has(path)) saveFacts(stateDir, scene, [{ type: 'all-seen', path }]);
    return undefined;
  }
  const target = realpathSync.native(path);
  const known = [...unseen].find(([name]) => existsSync(name) && realpathSync.native(name) === target);
  return known && refuseBlindWrite(...known, current === undefined ? undefined : splitLines(current), tools);
}

/** The write guard: why this call must not run, if it must not. */
export function guardWrite(scene: Scene, writing: Writing): string | undefined {
  for (const file of writing.files) {
    const refusal = refusalFor(scene, writing, file);
    if (!refusal) continue;
    const contextTokens = scene.contextTokens ?? ASSUMED_CONTEXT_TOKENS;
    const entry = {
      type: 'guarded',
      call: writing.callId,
      tool: writing.tool,
      path: file.path,
      contextTokens,
    } as const;
    try {
      book(scene.settings.state_dir, scene, entry);
    } catch (error) {
      // A full disk is no reason to let the file be overwritten.
      recordFault(scene, 'guard', error);
    }
    return refusal;
  }
  return undefined;
}
