import type { ReadCall } from '../../condense/redirect/refuse-read.ts';
import type { ToolResult } from '../../condense/result.ts';
import { splitLines } from '../../condense/text.ts';
import { analyse } from '../../shell/analyse.ts';
import { saveFacts } from '../../store/conversation.ts';
import { lacksTool } from '../../store/permissions.ts';
import type { Scene } from '../../store/scene.ts';
import { diskAids } from '../../store/workspace.ts';
import { redirect } from '../redirect.ts';
import type { Starting } from './filter.ts';
import { toolPath } from './tool-path.ts';

/** The host's own kinds of subagent that have a shell. What any other may call is not known here. */
const AGENTS_WITH_SHELL = ['general-purpose', 'claude', 'Explore', 'Plan'];

function readCallOf({ tool, input }: Starting, cwd: string): ReadCall | undefined {
  const { file_path: path, command, offset, limit, allow_large } = input;
  if (tool === 'Bash' && typeof command === 'string') return { kind: 'command', command };
  if (tool !== 'Read' || typeof path !== 'string' || String(allow_large) === 'true') return undefined;
  const count = (value: unknown): number | undefined =>
    Number.isFinite(Number(value ?? Number.NaN)) ? Number(value) : undefined;
  return { kind: 'file', path: toolPath(cwd, path), offset: count(offset), limit: count(limit) };
}

/** What this caller could hand a read to. Nothing, where a refusal would leave it no way on. */
function delegateFor(scene: Scene, tool: string): 'cli' | 'subagent' | undefined {
  if (scene.settings.delegate === 'subagent' && !scene.agent && !lacksTool('Agent', scene)) return 'subagent';
  const mayHaveShell = !scene.agent || AGENTS_WITH_SHELL.includes(scene.agentType ?? '');
  return tool === 'Bash' || (mayHaveShell && !lacksTool('Bash', scene)) ? 'cli' : undefined;
}

/** `mode=redirect`: why a read must not run, if it must not. */
export async function redirectBefore(scene: Scene, starting: Starting): Promise<string | undefined> {
  const { id: callId, tool } = starting;
  const call = readCallOf(starting, scene.cwd);
  const delegate = call && delegateFor(scene, tool);
  return call && delegate && redirect(scene, { callId, tool, call, program: 'shunt', delegate });
}

/**
 * The same refusal in place of a result. The plugin has no command hook before each read, since the host
 * would start a shell for it in every mode, module or not. A command that did more than read keeps its output.
 */
export async function redirectAfter(scene: Scene, starting: Starting, result: ToolResult): Promise<string | undefined> {
  if (result.kind === 'command') {
    const { steps = [], overwrites = [] } = analyse(result.command, diskAids(scene.settings, scene.cwd)) ?? {};
    if (overwrites.length > 0 || steps.some(({ kind }) => kind !== 'read' && kind !== 'text')) return undefined;
  }
  const refusal = await redirectBefore(scene, starting);
  if (refusal && result.kind === 'file') {
    // The host takes the file as read, so it would answer the next Read with "file unchanged".
    const { path, startLine, totalLines: lineCount } = result;
    const pageLines = startLine === 1 && !result.isExactRequest ? splitLines(result.text).length : undefined;
    saveFacts(scene.settings.state_dir, scene, [{ type: 'unseen', path, lineCount, pageLines }]);
  }
  return refusal;
}
