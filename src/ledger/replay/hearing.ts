import type { Message } from '../../hosts/claude/recent.ts';

/** More than `recentOf` looks at. */
const RECENT_MESSAGES = 40;

/** Adds a message to the latest few. The last words of each side stay, however many calls have come since. */
export function hear(messages: Message[], message: Message): void {
  if (messages.push(message) <= RECENT_MESSAGES) return;
  const lastWords = (['user', 'assistant'] as const).map((side) =>
    messages.findLast(({ role, text }) => role === side && text.trim()),
  );
  const oldest = messages.findIndex((each) => !lastWords.includes(each));
  messages.splice(oldest, 1);
}
