import { resolve } from 'node:path';
import { guardWrite } from '../guard.ts';
import type { Scene } from '../settle.ts';
import { type Call, writtenText } from './filter.ts';

/** Why a call must not run, if it must not. */
export async function beforeCall(scene: Scene, call: Pick<Call, 'id' | 'tool' | 'input'>): Promise<string | undefined> {
  const { id: callId, tool, input } = call;
  if (scene.settings.disabled) return undefined;
  const target = input.file_path ?? input.notebook_path;
  if (tool === 'Read' || typeof target !== 'string') return undefined;
  const paths = [resolve(scene.cwd, target)];
  return guardWrite(scene, { callId, tool, paths, text: writtenText(input), isOverwrite: tool === 'Write' });
}
