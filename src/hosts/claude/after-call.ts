import { linesOnDisk, unseenRanges } from '../../condense/seen.ts';
import { byteLength } from '../../condense/text.ts';
import { isInside } from '../../condense/view.ts';
import { loadMemory } from '../../store/conversation.ts';
import { toolResultsDir } from '../../store/originals.ts';
import type { Scene } from '../../store/scene.ts';
import { readTextFile } from '../../store/workspace.ts';
import { settle } from '../settle.ts';
import { frame, numbered } from './call.ts';
import type { Call } from './filter.ts';
import { toolPath } from './tool-path.ts';
import { withTranscript } from './transcript.ts';
import { delegationLine } from './wording.ts';

/** The size up to which a saved output is read: the host itself saves no more. */
const MAX_SAVED_BYTES = 64 * 1024 * 1024;

export interface Replacement {
  text: string;
  /** For a command hook's Read: the text without line numbers, and the number that the host is to start from. */
  content?: string;
  startLine?: number;
}

/**
 * Some hosts answer a repeated Read with "file unchanged" although the model only got a map of it.
 * This gives the lines that the host takes the model to have.
 */
function restore(scene: Scene, { input }: Call): (Replacement & { totalLines: number }) | undefined {
  const path = toolPath(scene.cwd, String(input.file_path));
  const file = loadMemory(scene.settings.state_dir, scene).unseen.get(path);
  const lines = file && linesOnDisk(path, { readFile: readTextFile });
  if (!file || !lines) return undefined;
  const startLine = Math.max(1, Number(input.offset) || 1);
  const lastLine = startLine - 1 + (Number(input.limit) || file.pageLines || lines.length);
  if (!unseenRanges(file, lines).some(({ start, end }) => start <= lastLine && end >= startLine)) return undefined;
  const content = lines.slice(startLine - 1, lastLine).join('\n');
  return { text: numbered(content, startLine), content, startLine, totalLines: lines.length };
}

/** A command hook's Read is numbered by the host. Starting past the file's end, no row can pass for a line of it. */
const firstRowNumber = (totalLines: number): number => (Math.floor((totalLines + 1) / 1000) + 1) * 1000;

/** What the model is to get in place of a call's text, if anything. */
export async function afterCall(scene: Scene, call: Call): Promise<Replacement | undefined> {
  const restored = call.isUnchanged ? restore(scene, call) : undefined;
  const { transcriptPath } = scene;
  // Output can imitate the host's notice, so only a path in the host's own folder is followed.
  const readSaved = (path: string): string | undefined =>
    transcriptPath && isInside(toolResultsDir(transcriptPath), path) ? readTextFile(path, MAX_SAVED_BYTES) : undefined;
  const framed = frame({ ...call, ...restored }, scene.cwd, readSaved);
  if (!framed) return undefined;
  const { head, result, tail } = framed;
  const isCommandHook = scene.front === 'command-hook';
  const startLine = isCommandHook && result.kind === 'file' ? firstRowNumber(result.totalLines) : undefined;
  const { mode, disabled } = scene.settings;
  const informed = withTranscript(scene);
  if (isCommandHook && mode === 'redirect' && !disabled) {
    const refusal = await (await import('./redirect-call.ts')).redirectAfter(informed, call, result);
    if (refusal) return { text: refusal, content: refusal, startLine };
  }
  if (restored && result.kind === 'file') result.isExactRequest = true;
  const view = await settle(informed, {
    callId: call.id,
    tool: call.tool,
    result,
    wording: { reader: 'Read', rowNumbersFrom: startLine, delegation: delegationLine(scene) },
    noticeBytes: byteLength(head + tail),
  });
  return view === undefined ? restored : { text: head + view + tail, content: view, startLine };
}
