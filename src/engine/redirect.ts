// Puts Claude Code's calls to redirect mode.
import { toolPath } from '../base/paths.ts';
import { cliPath } from '../base/plugin.ts';
import { quote, splitLines } from '../base/text.ts';
import { findProgram } from '../config/on-path.ts';
import { lacksTool } from '../config/permissions.ts';
import type { ToolUse } from '../conversation/call.ts';
import type { HookContext } from '../conversation/context.ts';
import type { ToolResult } from '../conversation/result.ts';
import { saveFacts } from '../conversation/state.ts';
import { redirect } from '../levers/redirect/redirect.ts';
import type { ReadCall } from '../levers/redirect/refuse-read.ts';

/** The host's own kinds of subagent that have a shell. What any other may call is not known here. */
const AGENTS_WITH_SHELL = ['general-purpose', 'claude', 'Explore', 'Plan'];

const DELEGATION_NEEDS_NETWORK =
  'Delegating needs the network, which the sandbox may deny. The refused command goes through if it is run again.';

function readCallOf({ tool, input }: ToolUse, cwd: string): ReadCall | undefined {
  const { file_path: path, command, offset, limit, allow_large } = input;
  if (tool === 'Bash' && typeof command === 'string') return { kind: 'command', command };
  if (tool !== 'Read' || typeof path !== 'string' || String(allow_large) === 'true') return undefined;
  const count = (value: unknown): number | undefined =>
    Number.isFinite(Number(value ?? Number.NaN)) ? Number(value) : undefined;
  return { kind: 'file', path: toolPath(cwd, path), offset: count(offset), limit: count(limit) };
}

/** What this caller could hand a read to. Nothing, where a refusal would leave it no way on. */
function delegateFor(context: HookContext, tool: string): 'cli' | 'subagent' | undefined {
  if (context.settings.delegate === 'subagent' && !context.agent && !lacksTool('Agent', context)) return 'subagent';
  const mayHaveShell = !context.agent || AGENTS_WITH_SHELL.includes(context.agentType ?? '');
  return tool === 'Bash' || (mayHaveShell && !lacksTool('Bash', context)) ? 'cli' : undefined;
}

/** `mode=redirect`: why a read must not run, if it must not. */
export async function redirectBefore(context: HookContext, use: ToolUse): Promise<string | undefined> {
  const { id: callId, tool } = use;
  const call = readCallOf(use, context.cwd);
  if (call && context.front === 'codex') {
    // Codex does not put a plugin's programs on PATH.
    const program = findProgram('shunt') ? 'shunt' : `node ${quote(cliPath)}`;
    const refusal = await redirect(context, { callId, tool, call, program });
    return refusal && `${refusal}\n${DELEGATION_NEEDS_NETWORK}`;
  }
  const delegate = call && delegateFor(context, tool);
  return call && delegate && redirect(context, { callId, tool, call, program: 'shunt', delegate });
}

/**
 * The same refusal in place of a result. The plugin has no command hook before each Read, since the host
 * would start a shell for it in every mode, module or not.
 */
export async function redirectAfter(
  context: HookContext,
  use: ToolUse,
  result: ToolResult,
): Promise<string | undefined> {
  if (result.kind !== 'file') return undefined;
  const refusal = await redirectBefore(context, use);
  if (refusal) {
    // The host takes the file as read, so it would answer the next Read with "file unchanged".
    const { path, startLine, totalLines: lineCount } = result;
    const pageLines = startLine === 1 && !result.isExactRequest ? splitLines(result.text).length : undefined;
    saveFacts(context.settings.state_dir, context, [{ type: 'unseen', path, lineCount, pageLines }]);
  }
  return refusal;
}
