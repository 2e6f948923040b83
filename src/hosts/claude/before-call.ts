import { resolve } from 'node:path';
import { mayHoldMarker } from '../../condense/mentions.ts';
import type { ReadCall } from '../../condense/redirect/refuse-read.ts';
import { lacksTool } from '../../store/permissions.ts';
import { diskAids } from '../../store/workspace.ts';
import { guardWrite } from '../guard.ts';
import type { Scene } from '../settle.ts';
import { type Call, writtenText } from './filter.ts';
import { withTranscript } from './transcript.ts';

type Starting = Pick<Call, 'id' | 'tool' | 'input'>;

/** The host's own kinds of subagent that have a shell. What any other may call is not known here. */
const AGENTS_WITH_SHELL = ['general-purpose', 'claude', 'Explore', 'Plan'];

async function writtenPaths(scene: Scene, { tool, input }: Starting): Promise<string[]> {
  const { file_path, notebook_path, command } = input;
  const target = file_path ?? notebook_path;
  if (tool !== 'Bash') return tool !== 'Read' && typeof target === 'string' ? [resolve(scene.cwd, target)] : [];
  if (typeof command !== 'string' || !mayHoldMarker(command)) return [];
  const { analyse } = await import('../../shell/analyse.ts');
  return analyse(command, diskAids(scene.settings, scene.cwd))?.overwrites ?? [];
}

function readCallOf({ tool, input }: Starting): ReadCall | undefined {
  const { file_path: path, command, offset, limit, allow_large } = input;
  if (tool === 'Bash' && typeof command === 'string') return { kind: 'command', command };
  if (tool !== 'Read' || typeof path !== 'string' || String(allow_large) === 'true') return undefined;
  const count = (value: unknown): number | undefined => (Number.isFinite(Number(value ?? Number.NaN)) ? Number(value) : undefined);
  return { kind: 'file', path, offset: count(offset), limit: count(limit) };
}

/** What this caller could hand a read to. Nothing, where a refusal would leave it no way on. */
function delegateFor(scene: Scene, tool: string): 'cli' | 'subagent' | undefined {
  if (scene.settings.delegate === 'subagent' && !scene.agent && !lacksTool('Agent', scene)) return 'subagent';
  const mayHaveShell = !scene.agent || AGENTS_WITH_SHELL.includes(scene.agentType ?? '');
  return tool === 'Bash' || (mayHaveShell && !lacksTool('Bash', scene)) ? 'cli' : undefined;
}

/** Why a call must not run, if it must not. */
export async function beforeCall(known: Scene, starting: Starting): Promise<string | undefined> {
  const { id: callId, tool, input } = starting;
  if (known.settings.disabled) return undefined;
  const scene = withTranscript(known);
  const paths = await writtenPaths(scene, starting);
  const refusal = guardWrite(scene, { callId, tool, paths, text: writtenText(input), isOverwrite: tool === 'Write' });
  const call = scene.settings.mode === 'redirect' ? readCallOf(starting) : undefined;
  const delegate = call && delegateFor(scene, tool);
  if (refusal || !call || !delegate) return refusal;
  return (await import('../redirect.ts')).redirect(scene, { callId, tool, call, program: 'shunt', delegate });
}
