// Decides on a command's output in Codex, where a replacement reads as an error and only a map is worth that.
import { byteLength, splitLines } from '../base/text.ts';
import { type Call, mentions } from '../conversation/call.ts';
import type { HookContext } from '../conversation/context.ts';
import { type Fact, type Memory, watchedPaths } from '../conversation/memory.ts';
import { pagesOf } from '../conversation/pages.ts';
import { guardFacts } from '../conversation/seen.ts';
import { loadMemory, saveFacts } from '../conversation/state.ts';
import { openWorkspace, type Workspace } from '../conversation/workspace.ts';
import { analyse, plainWholeRead } from '../shell/analyse.ts';
import { isSlice } from '../shell/steps.ts';
import { isCut, uncut } from '../transcript/codex.ts';
import { condenseResult, type Replacement } from './after-call.ts';

/** Codex takes the middle out of a longer replacement. */
const MAX_REPLACEMENT_BYTES = 10_000;

/** About what Codex adds to an output that it cuts. */
const CUT_NOTICE_BYTES = 150;
/** No model's limit is lower. A shorter cut is one that the call itself asked for. */
const MIN_CUT_BYTES = 9_500;
const MAX_PAGES_NAMED = 8;

/** Codex shows any replacement as a failure, and in code mode ends the script that made the call. */
const NOT_AN_ERROR =
  'The command succeeded. This is its output in short, not an error; a script that ran it stopped at that call.';

/** The ways back of a view whose output Codex would cut. `lines` are those of the file, if there is just one. */
function pagesOfCut(lines: readonly string[] | undefined, cutBytes: number): string {
  const fact = 'The same command again gives its start and end, since Codex cuts output this long.';
  if (!lines) return fact;
  const pages = pagesOf({ start: 1, end: lines.length }, lines, cutBytes).map(({ start, end }) => `'${start},${end}p'`);
  const named = pages.length > MAX_PAGES_NAMED ? [...pages.slice(0, MAX_PAGES_NAMED - 1), 'and so on'] : pages;
  return `${fact} Slices that it does not cut: ${named.join('; ')}.`;
}

/** A request for exact lines of a mapped file. It is never replaced, but the guard and the ledger want to know of it. */
function isFollowUp(command: string, memory: Memory, workspace: Workspace): boolean {
  if (!watchedPaths(memory).some((path) => mentions(command, path))) return false;
  const steps = analyse(command, workspace)?.steps ?? [];
  return steps.some((step) => step.kind === 'own' || (step.kind === 'read' && isSlice(step)));
}

function viewOf(context: HookContext, call: Call, text: string, repeat?: string): Promise<string | undefined> {
  const { id: callId, tool } = call;
  const command = String(call.input.command);
  const sizes = { deliveredBytes: byteLength(call.text), maxViewBytes: MAX_REPLACEMENT_BYTES };
  return condenseResult(context, {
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
    return file ? guardFacts(path, file) : [{ type: 'all-seen', path }];
  });

/** What the model is to get in place of a command's output: a map, and only for a plain whole read of large files. */
export async function afterCodexCall(context: HookContext, call: Call): Promise<Replacement | undefined> {
  const [command, output] = [String(call.input.command), call.text];
  const { settings } = context;
  const workspace = openWorkspace(context);
  const memory = loadMemory(settings.state_dir, context);
  const cutBytes = Math.max(MIN_CUT_BYTES, byteLength(output) - CUT_NOTICE_BYTES);
  if (isCut(output)) saveFacts(settings.state_dir, context, [{ type: 'cut', bytes: cutBytes }]);
  const paths = plainWholeRead(command, workspace);
  if (!paths) {
    if (isFollowUp(command, memory, workspace)) await viewOf(context, call, output);
    return undefined;
  }

  const files = isCut(output) ? paths.map((path) => workspace.readFile(path)) : undefined;
  const text = files ? uncut(output, files) : output;
  if (text === undefined) return undefined;
  const repeat = files && pagesOfCut(files.length === 1 ? splitLines(files.join('')) : undefined, cutBytes);
  const view = await viewOf(context, call, text, repeat);
  // A pass took the model to have been shown all of the text, and Codex showed only its start and end.
  if (!view && files) saveFacts(settings.state_dir, context, asBefore(memory, paths));
  return view ? { text: view } : undefined;
}
