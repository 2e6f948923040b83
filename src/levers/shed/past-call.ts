/** A finished tool call, as the conversation holds it now. For Claude Code, `withFraming` fills in the optional parts. */
export interface PastCall {
  id: string;
  tool: string;
  input: Record<string, unknown>;
  /** The result as the model reads it: a view or a stub, where one took its place. */
  text: string;
  isError: boolean;
  /** Which model request made the call, counting from 0. */
  request: number;
  /** Whether the host can change the result, or the input, and lose nothing beside it. */
  canRebuildResult: boolean;
  canRebuildInput: boolean;
  /** A Read's lines without the host's numbers, which is the form in which they are kept. */
  file?: { text: string; startLine: number } | undefined;
  /** The host's notices in `text`. They stay, after the stub. */
  notices?: string | undefined;
}

/** A conversation since its last summary. */
export interface PastConversation {
  /** Oldest first. */
  calls: readonly PastCall[];
  /** Model requests so far, those that made no call included. */
  requestCount: number;
}
