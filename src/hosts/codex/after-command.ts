import { mentions } from '../../condense/mentions.ts';
import { plainWholeRead } from '../../condense/redirect/plain-whole-read.ts';
import type { Aids } from '../../condense/result.ts';
import { byteLength, splitLines } from '../../condense/text.ts';
import { analyse } from '../../shell/analyse.ts';
import { isSlice } from '../../shell/steps.ts';
import { loadMemory, saveFacts } from '../../store/conversation.ts';
import { type Fact, type Memory, watchedPaths } from '../../store/memory.ts';
import type { Scene } from '../../store/scene.ts';
import { diskAids } from '../../store/workspace.ts';
import { settle } from '../settle.ts';
import { isCut, uncut } from './cut.ts';
import { type Call, withRollout } from './rollout.ts';
import { NOT_AN_ERROR, pagesOfCut } from './wording.ts';

/** Codex takes the middle out of a longer replacement. */
const MAX_REPLACEMENT_BYTES = 10_000;

/** A request for exact lines of a mapped file. It is never replaced, but the guard and the ledger want to know of it. */
function isFollowUp(command: string, memory: Memory, aids: Aids): boolean {
  if (!watchedPaths(memory).some((path) => mentions(command, path))) return false;
  const steps = analyse(command, aids)?.steps ?? [];
  return steps.some((step) => step.kind === 'own' || (step.kind === 'read' && isSlice(step)));
}

async function viewOf(
  scene: Scene,
  call: Call,
  text: string,
  output: string,
  repeat?: string,
): Promise<string | undefined> {
  const { command, id: callId, tool } = call;
  const sizes = { deliveredBytes: byteLength(output), maxViewBytes: MAX_REPLACEMENT_BYTES };
  return settle(await withRollout(scene, call), {
    callId,
    tool,
    result: { kind: 'command', command, isError: false, text, ...sizes },
    wording: { reader: 'shell', notice: NOT_AN_ERROR, repeat },
    noticeBytes: 0,
  });
}

/** What the model knew of these files before, as facts that make it so again. */
const asBefore = ({ unseen }: Memory, paths: readonly string[]): Fact[] =>
  paths.flatMap((path): Fact[] => {
    const file = unseen.get(path);
    if (!file) return [{ type: 'all-seen', path }];
    const seen = file.seen.map((range): Fact => ({ ...range, type: 'seen', path }));
    return [{ type: 'unseen', path, lineCount: file.lineCount }, ...seen];
  });

/** What the model is to get in place of a command's output: a map, and only for a plain whole read of large files. */
export async function afterCommand(scene: Scene, call: Call, output: string): Promise<string | undefined> {
  const { settings, cwd, project } = scene;
  const aids = diskAids(settings, cwd, undefined, project);
  const memory = loadMemory(settings.state_dir, scene);
  const paths = plainWholeRead(call.command, aids);
  if (!paths) {
    if (isFollowUp(call.command, memory, aids)) await viewOf(scene, call, output, output);
    return undefined;
  }

  const files = isCut(output) ? paths.map((path) => aids.readFile(path)) : undefined;
  const text = files ? uncut(output, files) : output;
  if (text === undefined) return undefined;
  const repeat = files && pagesOfCut(files.length === 1 ? splitLines(files.join('')) : undefined);
  const view = await viewOf(scene, call, text, output, repeat);
  // A pass took the model to have been shown all of the text, and Codex showed only its start and end.
  if (!view && files) saveFacts(settings.state_dir, scene, asBefore(memory, paths));
  return view;
}
