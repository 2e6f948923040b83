// How the module finds the script's reply in what that prints.

/** Starts the script's reply to the module. A preloaded agent or a version manager may print lines of its own. */
export const REPLY_MARK = '\u001eshunt:';

/** The resident script prints this before it works on a request, which shows that it is not stopped or stuck. */
export const RECEIVED_MARK = '\u0006';

/** The reply in what the script has printed so far, once all of it is there. */
export function replyIn(printed: string): string | undefined {
  const start = printed.indexOf(REPLY_MARK);
  const end = printed.indexOf('\n', start);
  return start >= 0 && end >= 0 ? printed.slice(start + REPLY_MARK.length, end) : undefined;
}
