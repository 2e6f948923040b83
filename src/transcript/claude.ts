import { closeSync, existsSync, fstatSync, openSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { type Fields, fieldsOf } from '../base/fields.ts';
import { parseRow } from '../base/files.ts';
import type { HookContext } from '../conversation/context.ts';
import { type Message, recentOf } from '../conversation/recent.ts';
import { safeName } from '../conversation/state.ts';
import type { Request } from '../cost/request.ts';

const TAIL_BYTES = 512 * 1024;

export const blocksOf = (content: unknown): Fields[] =>
  Array.isArray(content) ? content.map(fieldsOf) : [{ type: 'text', text: content }];

/** The text of a message's or a tool result's content. */
export const textOf = (content: unknown): string =>
  blocksOf(content)
    .flatMap(({ type, text }) => (type === 'text' && typeof text === 'string' ? text : []))
    .join('\n');

/** A transcript's row as a message, if it is one that the user typed, the model wrote or a tool gave. */
export function messageOf({ type, message, isMeta }: Fields): Message | undefined {
  if ((type !== 'user' && type !== 'assistant') || isMeta) return undefined;
  const { content } = fieldsOf(message);
  const ofType = (wanted: string): Fields[] => blocksOf(content).filter((block) => block.type === wanted);
  return {
    role: type,
    text: textOf(content),
    toolUses: ofType('tool_use').map(({ input }) => ({ input: fieldsOf(input) })),
    toolResults: ofType('tool_result').map((block) => ({ text: textOf(block.content) })),
  };
}

/** All the input tokens of a request, cached or not. */
export function contextTokensOf(usage: unknown): number {
  const { input_tokens, cache_creation_input_tokens, cache_read_input_tokens } = fieldsOf(usage);
  const counts = [input_tokens, cache_creation_input_tokens, cache_read_input_tokens];
  return counts.reduce<number>((sum, count) => sum + (Number(count) || 0), 0);
}

/** The transcript of a session's main conversation, or of one of its subagents. */
export const transcriptOf = (mainPath: string, agent: string | undefined): string =>
  agent ? join(mainPath.replace(/\.jsonl$/, ''), 'subagents', `agent-${safeName(agent)}.jsonl`) : mainPath;

function tailRows(path: string): Fields[] {
  if (!existsSync(path)) return [];
  const file = openSync(path, 'r');
  try {
    const { size } = fstatSync(file);
    const tail = Buffer.alloc(Math.min(size, TAIL_BYTES));
    readSync(file, tail, 0, tail.length, size - tail.length);
    return tail.toString().split('\n').map(parseRow).map(fieldsOf);
  } finally {
    closeSync(file);
  }
}

/** Fills in from the end of the transcript what a command hook's event leaves out. */
export function withTranscript(context: HookContext): HookContext {
  if (context.recent || !context.transcriptPath) return context;
  const rows = tailRows(transcriptOf(context.transcriptPath, context.agent));
  const { model, usage } = fieldsOf(rows.findLast(({ message }) => contextTokensOf(fieldsOf(message).usage))?.message);
  return {
    ...context,
    model: context.model ?? (typeof model === 'string' ? model : undefined),
    contextTokens: context.contextTokens ?? (contextTokensOf(usage) || undefined),
    recent: recentOf(rows.flatMap((row) => messageOf(row) ?? [])),
  };
}

const countOf = (value: unknown): number =>
  typeof value === 'number' && value > 0 && value <= Number.MAX_SAFE_INTEGER ? value : 0;

/** Nothing for a row that was not billed, such as the host's own message or one written again after a shed. */
export function requestOf(row: Fields): Request | undefined {
  if (row.type !== 'assistant') return undefined;
  const { id = row.requestId ?? row.uuid, model, usage: given } = fieldsOf(row.message);
  const usage = fieldsOf(given);
  const inputTokens = countOf(usage.input_tokens);
  const cacheReadTokens = countOf(usage.cache_read_input_tokens);
  const cacheWriteTokens = countOf(usage.cache_creation_input_tokens);
  const contextTokens = inputTokens + cacheReadTokens + cacheWriteTokens;
  if (contextTokens === 0) return undefined;
  return {
    id: typeof id === 'string' ? id : `${timeOf(row)} ${contextTokens}`,
    model: typeof model === 'string' ? model : 'unnamed',
    inputTokens,
    outputTokens: countOf(usage.output_tokens),
    cacheReadTokens,
    cacheWriteTokens,
    hourWriteTokens: Math.min(cacheWriteTokens, countOf(fieldsOf(usage.cache_creation).ephemeral_1h_input_tokens)),
    contextTokens,
    isFast: usage.speed === 'fast',
  };
}

/** NaN for a row without a time, which no comparison takes for a long gap. */
export const timeOf = ({ timestamp }: Fields): number =>
  typeof timestamp === 'string' ? Date.parse(timestamp) : Number.NaN;

/** A summary, a shed, or the host's clearing of old results. */
export const isCompaction = ({ type, subtype }: Fields): boolean =>
  type === 'system' && (subtype === 'compact_boundary' || subtype === 'microcompact_boundary');
