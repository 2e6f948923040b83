import { createReadStream, statSync } from 'node:fs';
import { text as readAll } from 'node:stream/consumers';
import { type Fields, fieldsOf } from '../base/fields.ts';
import { parseRow } from '../base/files.ts';
import type { HookContext } from '../conversation/context.ts';
import { type Message, recentOf } from '../conversation/recent.ts';
import { blocksOf } from './claude-rows.ts';

const TAIL_BYTES = 512 * 1024;

/** A call to Codex's shell or its `apply_patch`, whose patch arrives as the command. */
export interface CodexCall {
  id: string;
  tool: string;
  command: string;
  /** Codex's record of the conversation. An ephemeral session has none. */
  rolloutPath?: string | undefined;
}

const textOf = (content: unknown): string =>
  blocksOf(content)
    .flatMap(({ text }) => (typeof text === 'string' ? text : []))
    .join('\n');

function messageOf({ type, role, content, output, input, arguments: json }: Fields): Message[] {
  const silent = { role: 'assistant', text: '', toolUses: [] } as const;
  if (type === 'message')
    return role === 'user' || role === 'assistant' ? [{ ...silent, role, text: textOf(content) }] : [];
  if (output !== undefined) return [{ ...silent, toolResults: [{ text: textOf(output) }] }];
  const command = typeof json === 'string' ? fieldsOf(parseRow(json)).cmd : input;
  return command ? [{ ...silent, toolUses: [{ input: { command } }] }] : [];
}

/** Fills in from the end of the rollout how large the conversation is and what it has just pointed at. */
export async function withRollout(context: HookContext, { rolloutPath }: CodexCall): Promise<HookContext> {
  const size = rolloutPath && statSync(rolloutPath, { throwIfNoEntry: false })?.size;
  if (!size) return context;
  const tail = await readAll(createReadStream(rolloutPath, { start: Math.max(0, size - TAIL_BYTES) }));
  const rows = tail.split('\n').map(parseRow).map(fieldsOf);
  const payloads = (wanted: string): Fields[] =>
    rows.filter(({ type }) => type === wanted).map(({ payload }) => fieldsOf(payload));
  return {
    ...context,
    contextTokens: Number(fieldsOf(payloads('token_usage_record').at(-1)?.usage).input_tokens) || undefined,
    recent: recentOf(payloads('response_item').flatMap(messageOf)),
  };
}
