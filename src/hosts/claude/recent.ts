import type { Recent } from '../../condense/result.ts';
import type { Fields } from './filter.ts';

/** A message in the shape that the host gives a module. */
export interface Message {
  role: 'user' | 'assistant';
  text: string;
  toolUses: readonly { input: Fields }[];
  toolResults?: readonly { text?: string }[];
}

const RECENT_CALLS = 6;
/** Keeps a pasted file or a huge result from slowing the search for pointers. */
const MAX_TEXT_LENGTH = 30_000;

/** What the end of a conversation points at. */
export function recentOf(messages: readonly Message[]): Recent {
  const lastText = (role: Message['role']): string[] =>
    [messages.findLast((message) => message.role === role && message.text.trim())?.text ?? []].flat();
  const short = (texts: string[]): string[] => texts.slice(-RECENT_CALLS).map((text) => text.slice(0, MAX_TEXT_LENGTH));
  const queries = messages.flatMap(({ toolUses }) => toolUses.map(({ input }) => input.pattern ?? input.command));
  return {
    words: short([...lastText('user'), ...lastText('assistant')]),
    queries: short(queries.filter((query) => typeof query === 'string')),
    results: short(messages.flatMap(({ toolResults = [] }) => toolResults.map(({ text = '' }) => text))),
  };
}
