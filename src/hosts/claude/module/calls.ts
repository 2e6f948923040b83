// The module's hooks on tool calls and their results.
import type { EngineInterface, On } from 'claude-code';
import { type Fields, fieldsOf, listOf } from '../../../base/fields.ts';
import { isEditTool, recordFacts } from '../../../conversation/call.ts';
import { interestIn, mayRefuse, namesKeptText } from '../../../engine/filter.ts';
import { type Loop, loopOf } from './loops.ts';
import { noteView } from './quiet-line.ts';
import { ask, filterFor, tell } from './script.ts';

/** A call whose result never reaches the conversation, such as another plugin's, must not stay for ever. */
const MAX_PENDING = 200;

/** A result's text, unless it holds anything else. */
function onlyText(content: unknown): string | undefined {
  if (typeof content === 'string') return content;
  const blocks = listOf(content).map(fieldsOf);
  return blocks.length > 0 && blocks.every(({ type }) => type === 'text')
    ? blocks.map(({ text }) => text).join('\n')
    : undefined;
}

async function replacementFor($: EngineInterface, loop: Loop, block: Fields): Promise<string | undefined> {
  const ended = loop.ended.get(String(block.tool_use_id));
  loop.ended.delete(String(block.tool_use_id));
  // A notebook may hold images, and only its cells are noted.
  const text = ended?.call.cells ? '' : onlyText(block.content);
  if (!ended || text === undefined) return undefined;
  const call = { ...ended.call, text, isError: block.is_error === true };
  const interest = interestIn(call, ended.filter);
  if (interest === 'note') tell($, loop, { type: 'after', call });
  return interest === 'decide' ? (await ask($, loop, { type: 'after', call }))?.text : undefined;
}

/** Lets small calls through with no process started, and hands the rest to the hook script. */
export function registerCalls(on: On): void {
  on('tool.call', { tool: /^(Read|Bash|Grep|Glob|Write|Edit|MultiEdit|NotebookEdit|mcp__.*)$/ }, async ($, e, next) => {
    // shunt's own Reads never reach the model.
    if (next.origin.plugin === $.plugin.name) return next(e);
    const { tool, tool_use_id: id = '', agentId, ...input } = e;
    const loop = loopOf(agentId);
    // The settings are checked while the tool runs. Only a write waits for that.
    const checked = filterFor($, loop);
    const known = (isEditTool(tool) ? undefined : loop.filter) ?? (await checked);
    const isKept = /^(Read|Grep|Bash)$/.test(tool) && namesKeptText(input);
    const moved = isKept ? await ask($, loop, { type: 'kept-path', call: { id, tool, input } }) : undefined;
    if (!tool.startsWith('mcp__') && mayRefuse(tool, input, known)) {
      const refusal = await ask($, loop, { type: 'before', call: { id, tool, input } });
      if (refusal) return { deny: refusal };
    }
    const [outcome, filter] = await Promise.all([next(moved ? { ...e, ...moved } : e), checked]);
    const facts = isEditTool(tool) ? undefined : recordFacts(tool, outcome.result);
    if (facts) loop.ended.set(id, { call: { id, tool, input, ...facts }, filter });
    if (loop.ended.size > MAX_PENDING) loop.ended.delete(loop.ended.keys().next().value ?? '');
    return outcome;
  });

  on('session.append', { door: 'tool-result' }, async ($, e, next) => {
    const { content } = e.message;
    const texts = await Promise.all(content.map((block) => replacementFor($, loopOf(e.agentId), block)));
    if (texts.every((text) => text === undefined)) return next(e);
    const replaced = content.map((block, index) => ({ ...block, ...(texts[index] && { content: texts[index] }) }));
    const stored = await next({ ...e, message: { ...e.message, content: replaced } });
    for (const [index, { tool_use_id, content: original }] of content.entries()) {
      const kept = stored.message?.content.find((block) => block.tool_use_id === tool_use_id);
      const isIgnored = texts[index]?.includes('[shunt]') && !onlyText(kept?.content)?.includes('[shunt]');
      if (isIgnored) tell($, loopOf(e.agentId), { type: 'ignored', callId: String(tool_use_id) });
      else if (texts[index]) noteView($, String(tool_use_id), onlyText(original) ?? '', texts[index]);
    }
    return stored;
  });
}
