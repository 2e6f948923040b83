import type { Scene } from '../../store/scene.ts';
import { diskAids } from '../../store/workspace.ts';
import { guardWrite } from '../guard.ts';
import { type Starting, writtenText } from './filter.ts';
import { toolPath } from './tool-path.ts';
import { withTranscript } from './transcript.ts';

async function writtenPaths(scene: Scene, { tool, input }: Starting): Promise<string[]> {
  const { file_path, notebook_path, command } = input;
  const target = file_path ?? notebook_path;
  if (tool !== 'Bash') return tool !== 'Read' && typeof target === 'string' ? [toolPath(scene.cwd, target)] : [];
  const { markerTargets } = await import('../../condense/marker-targets.ts');
  return markerTargets(String(command), diskAids(scene.settings, scene.cwd));
}

/** Why a call must not run, if it must not. */
export async function beforeCall(known: Scene, starting: Starting): Promise<string | undefined> {
  const { id: callId, tool, input } = starting;
  if (known.settings.disabled) return undefined;
  const scene = withTranscript(known);
  const paths = await writtenPaths(scene, starting);
  const refusal = guardWrite(scene, { callId, tool, paths, text: writtenText(input), isOverwrite: tool === 'Write' });
  if (refusal || scene.settings.mode !== 'redirect') return refusal;
  return (await import('./redirect-call.ts')).redirectBefore(scene, starting);
}
