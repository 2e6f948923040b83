import { cliPath } from '../../base/plugin.ts';
import { quote } from '../../base/text.ts';
import { findProgram } from '../../config/on-path.ts';
import type { HookContext } from '../../conversation/context.ts';
import { openWorkspace } from '../../conversation/workspace.ts';
import { guardWrite } from '../../levers/guard/guard.ts';
import { shellWrites } from '../../shell/writes.ts';
import { type CodexCall, withRollout } from '../../transcript/codex.ts';
import { type Patched, patchedFiles } from './patch.ts';
import { DELEGATION_NEEDS_NETWORK, shellTools } from './wording.ts';

function writtenBy({ tool, command }: CodexCall, { settings, cwd }: HookContext): Patched[] {
  if (tool === 'apply_patch') return patchedFiles(command, cwd);
  return shellWrites(command, openWorkspace(settings, cwd)).map((file) => ({ ...file, text: command }));
}

/** Why a call must not run, if it must not. */
export async function beforeCall(known: HookContext, call: CodexCall): Promise<string | undefined> {
  const { id: callId, tool, command } = call;
  const context = await withRollout(known, call);
  for (const { text, ...file } of writtenBy(call, context)) {
    const refusal = guardWrite(context, { callId, tool, files: [file], text, tools: shellTools(quote(file.path)) });
    if (refusal) return refusal;
  }
  if (tool !== 'Bash' || context.settings.mode !== 'redirect') return undefined;
  // Codex does not put a plugin's programs on PATH.
  const program = findProgram('shunt') ? 'shunt' : `node ${quote(cliPath)}`;
  const { redirect } = await import('../../levers/redirect/redirect.ts');
  const refusal = await redirect(context, { callId, tool, call: { kind: 'command', command }, program });
  return refusal && `${refusal}\n${DELEGATION_NEEDS_NETWORK}`;
}
