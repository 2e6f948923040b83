import { counted } from '../../base/text.ts';
import type { WorkerReply } from '../../worker/transport.ts';
import { type Cited, cite } from './citations.ts';
import type { Source } from './prompts.ts';

const MAX_NAMED = 4;

export interface Reading extends Omit<Cited, 'text'> {
  answer: string;
  /** The answer under the line that says whose words it is. */
  shown: string;
}

export function namesOf(sources: readonly Source[]): string {
  const names = sources.map(({ name, piece }) => (piece ? `${name} (piece ${piece})` : name));
  return names.length > MAX_NAMED
    ? `${counted(names.length, 'file')}, ${names[0]} to ${names.at(-1)}`
    : names.join(', ');
}

/** Merges the answers to a question and checks their quotes. The module runs this too, so it needs no Node. */
export function readingOf(
  files: readonly Source[],
  exchanges: readonly { reply: WorkerReply; about: string }[],
  isChecked: boolean,
): Reading {
  const parts = exchanges.map(({ reply, about }) => {
    const cited = isChecked ? cite(reply.text, files) : { text: reply.text.trim(), citations: [], unverifiedCount: 0 };
    return exchanges.length > 1 ? { ...cited, text: `From ${about}:\n${cited.text}` } : cited;
  });
  const answer = parts.map(({ text }) => text).join('\n');
  const checks = isChecked ? 'shunt looked up each quote; the rest is unchecked.' : 'None of it is checked.';
  return {
    answer,
    shown: `[shunt] The worker's words on ${namesOf(files)}. ${checks}\n${answer}`,
    citations: parts.flatMap(({ citations }) => citations),
    unverifiedCount: parts.reduce((sum, { unverifiedCount }) => sum + unverifiedCount, 0),
  };
}
