// Translates Claude Code's command hooks to and from the engine.
import * as v from 'valibot';
import { type Fields, fieldsOf } from '../../../base/fields.ts';
import { claim } from '../../../conversation/claim.ts';
import type { Replacement } from '../../../engine/after-call.ts';
import { namesKeptText } from '../../../engine/filter.ts';
import { contextOf, handle } from '../../../engine/handle.ts';
import { hookFields, optionalText } from '../../../engine/hook-fields.ts';
import type { HostEvent, LoopInfo } from '../../../engine/protocol.ts';
import { numbered } from '../../../transcript/result-frame.ts';
import { callOf } from './hook-event.ts';

const eventSchema = v.looseObject({ ...hookFields, agent_type: optionalText });

function translate(event: Fields): HostEvent | undefined {
  const { hook_event_name, tool_use_id, tool_name, tool_input, command_name, command_args } = event;
  if (hook_event_name === 'PreToolUse') {
    return { type: 'before', call: { id: String(tool_use_id), tool: String(tool_name), input: fieldsOf(tool_input) } };
  }
  if (hook_event_name === 'PostToolUse') {
    const call = callOf(event);
    const startLine = Number(fieldsOf(fieldsOf(event.tool_response).file).startLine ?? 1);
    return (
      call && { type: 'after', call: call.tool === 'Read' ? { ...call, text: numbered(call.text, startLine) } : call }
    );
  }
  if (hook_event_name === 'PreCompact') return { type: 'compacting' };
  if (hook_event_name === 'SessionStart') {
    if (event.source === 'compact') return { type: 'compacted' };
    if (event.source === 'fork') return { type: 'forked' };
    return { type: 'start', hostVersion: process.env.AI_AGENT?.match(/\d+-\d+-\d+/)?.[0].replaceAll('-', '.') };
  }
  const isOurs = hook_event_name === 'UserPromptExpansion' && /^shunt(:shunt)?$/.test(String(command_name));
  return isOurs ? { type: 'command', args: String(command_args ?? '') } : undefined;
}

/** The host takes a replacement only in the shape of the tool's own record. */
function recordWith({ tool_name, tool_response }: Fields, { text, content = '', startLine }: Replacement): unknown {
  const { persistedOutputPath: _path, persistedOutputSize: _size, ...record } = fieldsOf(tool_response);
  if (tool_name === 'Bash') return { ...record, stdout: text };
  if (tool_name === 'Grep') return { ...record, mode: 'content', content: text };
  if (tool_name === 'Glob') return { ...record, filenames: [text] };
  if (tool_name !== 'Read') return typeof tool_response === 'string' ? text : [{ type: 'text', text }];
  const numLines = content.split('\n').length;
  const { filePath, totalLines = numLines } = fieldsOf(record.file);
  return { type: 'text', file: { filePath, content, numLines, startLine, totalLines } };
}

/** Answers a command hook's event. Nothing means that the host goes on as it would have. */
export async function answerCommandHook(input: unknown): Promise<object | string | undefined> {
  const raw = v.parse(eventSchema, input);
  const event = translate(raw);
  if (!event) return undefined;
  const loop: LoopInfo = {
    session: raw.session_id,
    agent: raw.agent_id,
    agentType: raw.agent_type,
    cwd: raw.cwd,
    project: process.env.CLAUDE_PROJECT_DIR || raw.cwd,
    transcriptPath: raw.transcript_path,
    model: raw.model,
  };
  const context = contextOf(loop, 'command-hook');
  if (!claim(context.settings.state_dir, raw)) return undefined;
  const hookEventName = raw.hook_event_name;
  if (event.type === 'before') {
    const updatedInput = namesKeptText(event.call.input) && (await handle(context, { ...event, type: 'kept-path' }));
    if (updatedInput) return { hookSpecificOutput: { hookEventName, updatedInput } };
    const refusal = await handle(context, event);
    const denial = { hookEventName, permissionDecision: 'deny', permissionDecisionReason: refusal };
    return refusal ? { hookSpecificOutput: denial } : undefined;
  }
  if (event.type === 'after') {
    const replacement = await handle(context, event);
    return replacement && { hookSpecificOutput: { hookEventName, updatedToolOutput: recordWith(raw, replacement) } };
  }
  if (event.type === 'command') return { decision: 'block', reason: await handle(context, event) };
  if (event.type === 'compacting') return handle(context, event);
  const additionalContext = await handle(context, event);
  return additionalContext ? { hookSpecificOutput: { hookEventName, additionalContext } } : undefined;
}
