import { closeSync, existsSync, fstatSync, openSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { safeName } from '../../store/conversation.ts';
import { parseRow } from '../../store/files.ts';
import type { Scene } from '../../store/scene.ts';
import { type Fields, fieldsOf } from './filter.ts';
import { type Message, recentOf } from './recent.ts';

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
export function withTranscript(scene: Scene): Scene {
  if (scene.recent || !scene.transcriptPath) return scene;
  const rows = tailRows(transcriptOf(scene.transcriptPath, scene.agent));
  const { model, usage } = fieldsOf(rows.findLast(({ message }) => contextTokensOf(fieldsOf(message).usage))?.message);
  return {
    ...scene,
    model: scene.model ?? (typeof model === 'string' ? model : undefined),
    contextTokens: scene.contextTokens ?? (contextTokensOf(usage) || undefined),
    recent: recentOf(rows.flatMap((row) => messageOf(row) ?? [])),
  };
}
