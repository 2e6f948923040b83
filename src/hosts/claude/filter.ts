import { isLargeFile } from '../../condense/large.ts';
import { mayHoldMarker, mentions, namesOriginal } from '../../condense/mentions.ts';
import { type Memory, watchedPaths } from '../../store/memory.ts';
import type { Settings } from '../../store/settings.ts';

/** Enough to tell, without loading anything else, that a call needs no decision. Both fronts go by it. */
export interface Filter extends Pick<Settings, 'min_lines' | 'min_bytes' | 'output_min_bytes'> {
  mode: Settings['mode'] | 'off';
  watched: string[];
  hasViews: boolean;
}

export function filterOf(settings: Settings, memory: Memory): Filter {
  const { min_lines, min_bytes, output_min_bytes, disabled, mode } = settings;
  const watched = watchedPaths(memory);
  const hasViews = memory.inheritance === 'forked' || memory.views.length > 0 || watched.length > 0;
  return { min_lines, min_bytes, output_min_bytes, mode: disabled ? 'off' : mode, watched, hasViews };
}

export type Fields = Record<string, unknown>;

export const fieldsOf = (value: unknown): Fields => (typeof value === 'object' && value ? (value as Fields) : {});

export const isExactRead = ({ offset, limit, allow_large }: Fields): boolean =>
  offset !== undefined || limit !== undefined || String(allow_large) === 'true';

/** A finished tool call: the text that the model is about to get, and what the tool's own record adds to that. */
export interface Call {
  id: string;
  tool: string;
  input: Fields;
  text: string;
  isError: boolean;
  /** Read: the file's length as the host counts it, an empty line after the last newline included. */
  totalLines?: number;
  /** Read: the host answered "file unchanged" in place of the text. */
  isUnchanged?: boolean;
}

export type Starting = Pick<Call, 'id' | 'tool' | 'input'>;

/** What a tool's record adds to its text. Nothing for an image, a binary, or a command that has not ended. */
export function recordFacts(tool: string, record: unknown): Pick<Call, 'totalLines' | 'isUnchanged'> | undefined {
  const { type, file, isImage, interrupted, backgroundTaskId } = fieldsOf(record);
  if (tool !== 'Read') return isImage || interrupted || backgroundTaskId ? undefined : {};
  if (type === 'file_unchanged') return { isUnchanged: true };
  const { totalLines, notText } = fieldsOf(file);
  return type === 'text' && (!notText || notText === 'not_utf8') ? { totalLines: Number(totalLines) } : undefined;
}

const namesWatched = ({ watched }: Filter, { file_path, command, path }: Fields): boolean => {
  const target = file_path ?? command ?? path;
  return typeof target === 'string' && (namesOriginal(target) || watched.some((each) => mentions(target, each)));
};

/** `decide`: the text may be replaced. `note`: it stays, but the guard or the ledger wants to know of it. */
export function interestIn(call: Call, filter: Filter): 'decide' | 'note' | undefined {
  const { tool, input, text, totalLines = 0 } = call;
  if (filter.mode === 'condense') {
    // A character takes at most three bytes for each code unit, so most text need not be measured.
    const limit = tool === 'Read' ? filter.min_bytes : filter.output_min_bytes;
    const bytes = text.length * 3 > limit ? new TextEncoder().encode(text).length : text.length;
    const isLarge =
      tool === 'Read'
        ? !isExactRead(input) && isLargeFile({ lineCount: totalLines, bytes }, filter)
        : bytes > limit || text.startsWith('<persisted-output>');
    if (isLarge) return 'decide';
  }
  if (!namesWatched(filter, input)) return undefined;
  return call.isUnchanged ? 'decide' : 'note';
}

/** The text that a call is about to write, or the command that may write some. */
export function writtenText({ content, new_string, new_source, command, edits }: Fields): string {
  const texts = Array.isArray(edits) ? edits.map((edit) => fieldsOf(edit).new_string) : [];
  return [content, new_string, new_source, command, ...texts].filter((text) => typeof text === 'string').join('\n');
}

/** Whether a call may have to be refused before it runs. */
export function mayRefuse(tool: string, input: Fields, filter: Filter): boolean {
  if (filter.mode === 'off') return false;
  if (filter.mode === 'redirect' && (tool === 'Read' || tool === 'Bash')) return true;
  const text = writtenText(input);
  const mayOverwrite =
    tool === 'Write' || (tool === 'Bash' && /[^2&]>|\btee |--target/.test(text) && namesWatched(filter, input));
  return filter.hasViews && (mayOverwrite || mayHoldMarker(text));
}
