// Takes from the end of a conversation what the model is looking for.
import type { Fields } from '../base/fields.ts';

/** The end of the conversation, which says what the model is after. Oldest first. */
export interface Recent {
  /** The latest prompt and the model's last words. */
  words: string[];
  /** Patterns and commands of the last few calls. */
  queries: string[];
  /** Results of the last few calls, which hold search hits and stack frames. */
  results: string[];
}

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

/** More than `recentOf` looks at. */
const RECENT_MESSAGES = 40;

/** Adds a message to the latest few. The last words of each side stay, however many calls have come since. */
export function keepMessage(messages: Message[], message: Message): void {
  if (messages.push(message) <= RECENT_MESSAGES) return;
  const lastWords = (['user', 'assistant'] as const).map((side) =>
    messages.findLast(({ role, text }) => role === side && text.trim()),
  );
  const oldest = messages.findIndex((each) => !lastWords.includes(each));
  messages.splice(oldest, 1);
}

export const NOTHING_RECENT: Recent = { words: [], queries: [], results: [] };

/** The terminal holds a typed `/compact` as a message of the user's. */
export const isCompactCommand = (text: string): boolean => /^\/compact(\s|$)/.test(text);
