// A tool's result as the formats see it, whichever host it came from, and the reasons why one may pass.
import { byteLength } from '../base/text.ts';

/** What every tool result has, whichever host it came from. */
export interface Delivery {
  /** The text itself: no line numbers, none of the host's notices. */
  text: string;
  /** The size of what the host would show the model without shunt. */
  deliveredBytes: number;
  /** Where the host saved an oversized output, of which it shows only the start. `text` is then all of it. A Read has none. */
  savedPath?: string;
  /** The most that a view may take, where that is not simply half of the result. A Read has none. */
  maxViewBytes?: number;
}

/** A Read. `text` is the lines from `startLine` on that the host returned. */
export interface FileResult extends Delivery {
  kind: 'file';
  path: string;
  startLine: number;
  /** Lines in the whole file: more than `text` holds where the host returned one page. */
  totalLines: number;
  /** The call gave `offset`, `limit` or `allow_large`. */
  isExactRequest: boolean;
}

export interface CommandResult extends Delivery {
  kind: 'command';
  command: string;
  /** The error flag. Failing runs often lack it. */
  isError: boolean;
}

/** The Grep tool. */
export interface SearchResult extends Delivery {
  kind: 'search';
  pattern: string;
  /** The file or folder searched, where the call named one. */
  path?: string;
  mode: 'content' | 'files_with_matches' | 'count';
}

/** The Glob tool. */
export interface ListingResult extends Delivery {
  kind: 'listing';
}

/** An MCP tool. */
export interface DataResult extends Delivery {
  kind: 'data';
}

export type OutputResult = CommandResult | SearchResult | ListingResult | DataResult;
export type ToolResult = FileResult | OutputResult;

/** Whether the host would show only a part of this output's text. */
export const isCut = ({ savedPath, text, deliveredBytes }: OutputResult): boolean =>
  savedPath !== undefined || byteLength(text) > deliveredBytes;

/** Why a result reaches the model as it is. */
export type PassReason =
  | 'off'
  | 'small'
  | 'exact-request'
  | 'repeated'
  | 'passthrough-glob'
  | 'own-output'
  | 'unrecognised'
  | 'answer'
  | 'too-large'
  | 'view-too-large'
  | 'would-not-pay'
  | 'backed-off'
  | 'cannot-keep'
  | 'other-hook';
