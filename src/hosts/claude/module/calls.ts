import { type Fields, fieldsOf } from '../../../base/fields.ts';
import { type Call, recordFacts } from '../../../conversation/call.ts';
import { type Filter, interestIn, mayRefuse } from '../../../engine/filter.ts';
import type { Host, On } from './host.ts';
import { ask, filterFor, lastFilter, tell } from './script.ts';

type ToolCall = Fields & { tool: string; tool_use_id?: string; agentId?: string };
type ToolOutcome = { deny?: string; result?: unknown };
type Append = { agentId?: string; message: { content: Fields[] } };
type Stored = { message?: { content: Fields[] } };

const WRITES = /^(Write|Edit|MultiEdit|NotebookEdit)$/;
/** A call whose result never reaches the conversation, such as another plugin's, must not stay for ever. */
const MAX_PENDING = 200;

/** Calls that have ended, until their results are appended. */
const pending = new Map<string, { call: Omit<Call, 'text' | 'isError'>; filter: Filter }>();

/** A result's text, unless it holds anything else. */
function onlyText(content: unknown): string | undefined {
  if (typeof content === 'string') return content;
  const blocks = Array.isArray(content) ? content.map(fieldsOf) : [];
  return blocks.length > 0 && blocks.every(({ type }) => type === 'text')
    ? blocks.map(({ text }) => text).join('\n')
    : undefined;
}

async function replacementFor($: Host, agent: string | undefined, block: Fields): Promise<string | undefined> {
  const ended = pending.get(String(block.tool_use_id));
  pending.delete(String(block.tool_use_id));
  const text = onlyText(block.content);
  if (!ended || text === undefined) return undefined;
  const call = { ...ended.call, text, isError: block.is_error === true };
  const interest = interestIn(call, ended.filter);
  if (interest === 'note') tell($, agent, { type: 'after', call });
  return interest === 'decide' ? (await ask($, agent, { type: 'after', call }))?.text : undefined;
}

/** Lets small calls through with no process started, and hands the rest to the hook script. */
export function registerCalls(on: On): void {
  on<ToolCall, ToolOutcome>(
    'tool.call',
    { tool: /^(Read|Bash|Grep|Glob|Write|Edit|MultiEdit|NotebookEdit|mcp__.*)$/ },
    async ($, e, next) => {
      const { tool, tool_use_id: id = '', agentId, ...input } = e;
      // The settings are checked while the tool runs. Only a write waits for that.
      const checked = filterFor($, agentId);
      const known = (WRITES.test(tool) ? undefined : lastFilter(agentId)) ?? (await checked);
      if (!tool.startsWith('mcp__') && mayRefuse(tool, input, known)) {
        const refusal = (await ask($, agentId, { type: 'before', call: { id, tool, input } }))?.refusal;
        if (refusal) return { deny: refusal };
      }
      const [outcome, filter] = await Promise.all([next(e), checked]);
      const facts = WRITES.test(tool) ? undefined : recordFacts(tool, outcome.result);
      if (facts) pending.set(id, { call: { id, tool, input, ...facts }, filter });
      if (pending.size > MAX_PENDING) pending.delete(pending.keys().next().value ?? '');
      return outcome;
    },
  );

  on<Append, Stored>('session.append', { door: 'tool-result' }, async ($, e, next) => {
    const { content } = e.message;
    const texts = await Promise.all(content.map((block) => replacementFor($, e.agentId, block)));
    if (texts.every((text) => text === undefined)) return next(e);
    const replaced = content.map((block, index) => ({ ...block, ...(texts[index] && { content: texts[index] }) }));
    const stored = await next({ ...e, message: { ...e.message, content: replaced } });
    for (const [index, { tool_use_id }] of content.entries()) {
      const kept = stored.message?.content.find((block) => block.tool_use_id === tool_use_id);
      const isIgnored = texts[index]?.includes('[shunt]') && !onlyText(kept?.content)?.includes('[shunt]');
      if (isIgnored) tell($, e.agentId, { type: 'ignored', callId: String(tool_use_id) });
    }
    return stored;
  });
}
