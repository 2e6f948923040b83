import { toolPath } from '../base/paths.ts';
import { type ToolUse, writtenText } from '../conversation/call.ts';
import type { HookContext } from '../conversation/context.ts';
import { openWorkspace } from '../conversation/workspace.ts';
import { guardWrite } from '../levers/guard/guard.ts';
import type { Written } from '../shell/writes.ts';
import { withTranscript } from '../transcript/claude.ts';

async function writtenBy(context: HookContext, { tool, input }: ToolUse): Promise<Written[]> {
  if (tool === 'Bash') {
    const { shellWrites } = await import('../shell/writes.ts');
    return shellWrites(String(input.command), openWorkspace(context.settings, context.cwd));
  }
  const target = input.file_path ?? input.notebook_path;
  if (tool === 'Read' || typeof target !== 'string') return [];
  return [{ path: toolPath(context.cwd, target), isOverwrite: tool === 'Write' }];
}

/** Why a call must not run, if it must not. */
export async function beforeCall(known: HookContext, use: ToolUse): Promise<string | undefined> {
  const { id: callId, tool, input } = use;
  if (known.settings.disabled) return undefined;
  const context = withTranscript(known);
  const files = await writtenBy(context, use);
  const refusal = guardWrite(context, { callId, tool, files, text: writtenText(input) });
  if (refusal || context.settings.mode !== 'redirect') return refusal;
  return (await import('./redirect.ts')).redirectBefore(context, use);
}
