// A tool call, whichever host made it, and quick tests of what it names or writes, which load no parser.
import { type Fields, fieldsOf, listOf } from '../base/fields.ts';
import type { NotebookCells } from './memory.ts';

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
  /** Read: it showed a notebook, as cells and not as lines. */
  cells?: NotebookCells;
}

export type ToolUse = Pick<Call, 'id' | 'tool' | 'input'>;

/** What a tool's record adds to its text. Nothing for an image, a binary, or a command that has not ended. */
export function recordFacts(
  tool: string,
  record: unknown,
): Pick<Call, 'totalLines' | 'isUnchanged' | 'cells'> | undefined {
  const { type, file, isImage, interrupted, backgroundTaskId } = fieldsOf(record);
  if (tool !== 'Read') return isImage || interrupted || backgroundTaskId ? undefined : {};
  if (type === 'file_unchanged') return { isUnchanged: true };
  const { totalLines, notText, cells, part } = fieldsOf(file);
  if (type === 'notebook' && Array.isArray(cells)) {
    const { firstCell = 1, totalCells = cells.length } = fieldsOf(part);
    return {
      cells: { start: Number(firstCell), end: Number(firstCell) + cells.length - 1, total: Number(totalCells) },
    };
  }
  return type === 'text' && (!notText || notText === 'not_utf8') ? { totalLines: Number(totalLines) } : undefined;
}

export const isEditTool = (tool: string): boolean => /^(Write|(Multi|Notebook)?Edit)$/.test(tool);

/** The replacements that an Edit or a MultiEdit makes. */
export const editsOf = (input: Fields): Fields[] => (Array.isArray(input.edits) ? input.edits.map(fieldsOf) : [input]);

/** The text that a call is about to write, or the command that may write some. */
export function writtenText({ content, new_string, new_source, command, edits }: Fields): string {
  const texts = listOf(edits).map((edit) => fieldsOf(edit).new_string);
  return [content, new_string, new_source, command, ...texts].filter((text) => typeof text === 'string').join('\n');
}

/** The file that a call names, if it names one. */
export function pathOf({ input }: Pick<Call, 'input'>): string | undefined {
  const path = input.file_path ?? input.notebook_path;
  return typeof path === 'string' ? path : undefined;
}

/** Whether a command line may name this file. It runs before any parser is loaded, so it errs towards yes. */
export const mentions = (command: string, path: string): boolean =>
  command.includes(path.match(/[\w.-]*$/)?.[0] ?? path);

/** Whether a path or a command line names a file in which shunt kept an original. */
export const namesOriginal = (text: string): boolean => /tool-results[/\\]shunt[/\\]/.test(text);

/** Finds what could be a gap marker or a view's first line: from its start to the end of the line. */
export const MARKER_SHAPE = /(?<![\w-])\d+-\d+ \S.*|\[shunt\] .*/g;

export const mayHoldMarker = (text: string): boolean => text.search(MARKER_SHAPE) >= 0;
