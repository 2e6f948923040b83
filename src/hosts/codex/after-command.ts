import { byteLength, splitLines } from '../../base/text.ts';
import type { HookContext } from '../../conversation/context.ts';
import { type Fact, type Memory, watchedPaths } from '../../conversation/memory.ts';
import { mentions } from '../../conversation/mentions.ts';
import { loadMemory, saveFacts } from '../../conversation/state.ts';
import { openWorkspace, type Workspace } from '../../conversation/workspace.ts';
import { condenseResult } from '../../engine/after-call.ts';
import { analyse } from '../../shell/analyse.ts';
import { plainWholeRead } from '../../shell/plain-whole-read.ts';
import { isSlice } from '../../shell/steps.ts';
import { type CodexCall, withRollout } from '../../transcript/codex.ts';
import { isCut, uncut } from './cut.ts';
import { NOT_AN_ERROR, pagesOfCut } from './wording.ts';

/** Codex takes the middle out of a longer replacement. */
const MAX_REPLACEMENT_BYTES = 10_000;

/** A request for exact lines of a mapped file. It is never replaced, but the guard and the ledger want to know of it. */
function isFollowUp(command: string, memory: Memory, workspace: Workspace): boolean {
  if (!watchedPaths(memory).some((path) => mentions(command, path))) return false;
  const steps = analyse(command, workspace)?.steps ?? [];
  return steps.some((step) => step.kind === 'own' || (step.kind === 'read' && isSlice(step)));
}

async function viewOf(
  context: HookContext,
  call: CodexCall,
  text: string,
  output: string,
  repeat?: string,
): Promise<string | undefined> {
  const { command, id: callId, tool } = call;
  const sizes = { deliveredBytes: byteLength(output), maxViewBytes: MAX_REPLACEMENT_BYTES };
  return condenseResult(await withRollout(context, call), {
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
export async function afterCommand(context: HookContext, call: CodexCall, output: string): Promise<string | undefined> {
  const { settings, cwd, project } = context;
  const workspace = openWorkspace(settings, cwd, undefined, project);
  const memory = loadMemory(settings.state_dir, context);
  const paths = plainWholeRead(call.command, workspace);
  if (!paths) {
    if (isFollowUp(call.command, memory, workspace)) await viewOf(context, call, output, output);
    return undefined;
  }

  const files = isCut(output) ? paths.map((path) => workspace.readFile(path)) : undefined;
  const text = files ? uncut(output, files) : output;
  if (text === undefined) return undefined;
  const repeat = files && pagesOfCut(files.length === 1 ? splitLines(files.join('')) : undefined);
  const view = await viewOf(context, call, text, output, repeat);
  // A pass took the model to have been shown all of the text, and Codex showed only its start and end.
  if (!view && files) saveFacts(settings.state_dir, context, asBefore(memory, paths));
  return view;
}
