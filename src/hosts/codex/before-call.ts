import { shellWrites } from '../../condense/shell-writes.ts';
import { quote } from '../../shell/quote.ts';
import { findProgram } from '../../store/on-path.ts';
import { cliPath } from '../../store/plugin.ts';
import type { Scene } from '../../store/scene.ts';
import { diskAids } from '../../store/workspace.ts';
import { guardWrite } from '../guard.ts';
import { type Patched, patchedFiles } from './patch.ts';
import { type Call, withRollout } from './rollout.ts';
import { DELEGATION_NEEDS_NETWORK, shellTools } from './wording.ts';

function writtenBy({ tool, command }: Call, { settings, cwd }: Scene): Patched[] {
  if (tool === 'apply_patch') return patchedFiles(command, cwd);
  return shellWrites(command, diskAids(settings, cwd)).map((file) => ({ ...file, text: command }));
}

/** Why a call must not run, if it must not. */
export async function beforeCall(known: Scene, call: Call): Promise<string | undefined> {
  const { id: callId, tool, command } = call;
  const scene = await withRollout(known, call);
  for (const { text, ...file } of writtenBy(call, scene)) {
    const refusal = guardWrite(scene, { callId, tool, files: [file], text, tools: shellTools(quote(file.path)) });
    if (refusal) return refusal;
  }
  if (tool !== 'Bash' || scene.settings.mode !== 'redirect') return undefined;
  // Codex does not put a plugin's programs on PATH.
  const program = findProgram('shunt') ? 'shunt' : `node ${quote(cliPath)}`;
  const { redirect } = await import('../redirect.ts');
  const refusal = await redirect(scene, { callId, tool, call: { kind: 'command', command }, program });
  return refusal && `${refusal}\n${DELEGATION_NEEDS_NETWORK}`;
}
