import type { Written } from '../../condense/shell-writes.ts';
import type { Scene } from '../../store/scene.ts';
import { diskAids } from '../../store/workspace.ts';
import { guardWrite } from '../guard.ts';
import { type Starting, writtenText } from './filter.ts';
import { toolPath } from './tool-path.ts';
import { withTranscript } from './transcript.ts';

async function writtenBy(scene: Scene, { tool, input }: Starting): Promise<Written[]> {
  if (tool === 'Bash') {
    const { shellWrites } = await import('../../condense/shell-writes.ts');
    return shellWrites(String(input.command), diskAids(scene.settings, scene.cwd));
  }
  const target = input.file_path ?? input.notebook_path;
  if (tool === 'Read' || typeof target !== 'string') return [];
  return [{ path: toolPath(scene.cwd, target), isOverwrite: tool === 'Write' }];
}

/** Why a call must not run, if it must not. */
export async function beforeCall(known: Scene, starting: Starting): Promise<string | undefined> {
  const { id: callId, tool, input } = starting;
  if (known.settings.disabled) return undefined;
  const scene = withTranscript(known);
  const files = await writtenBy(scene, starting);
  const refusal = guardWrite(scene, { callId, tool, files, text: writtenText(input) });
  if (refusal || scene.settings.mode !== 'redirect') return refusal;
  return (await import('./redirect-call.ts')).redirectBefore(scene, starting);
}
