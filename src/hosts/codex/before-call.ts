import { cliPath } from '../../base/plugin.ts';
import { quote } from '../../base/text.ts';
import { findProgram } from '../../config/on-path.ts';
import type { HookContext } from '../../conversation/context.ts';
import { guardCall } from '../../engine/before-call.ts';
import { type CodexCall, withRollout } from '../../transcript/codex.ts';
import { DELEGATION_NEEDS_NETWORK } from './wording.ts';

/** Why a call must not run, if it must not. */
export async function beforeCall(known: HookContext, call: CodexCall): Promise<string | undefined> {
  const { id: callId, tool, command } = call;
  const context = await withRollout(known, call);
  const guarded = await guardCall(context, { id: callId, tool, input: { command } });
  if (guarded) return guarded;
  if (tool !== 'Bash' || context.settings.mode !== 'redirect') return undefined;
  // Codex does not put a plugin's programs on PATH.
  const program = findProgram('shunt') ? 'shunt' : `node ${quote(cliPath)}`;
  const { redirect } = await import('../../levers/redirect/redirect.ts');
  const refusal = await redirect(context, { callId, tool, call: { kind: 'command', command }, program });
  return refusal && `${refusal}\n${DELEGATION_NEEDS_NETWORK}`;
}
