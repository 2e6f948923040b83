// Separates a result's own text from the line numbers and notices that Claude Code puts around it.
import { toolPath } from '../base/paths.ts';
import { byteLength, splitLines } from '../base/text.ts';
import { type Call, isExactRead } from '../conversation/call.ts';
import { MAX_CUT_VIEW_BYTES } from '../conversation/pages.ts';
import type { Delivery, OutputResult, ToolResult } from '../conversation/result.ts';

/** A result, and the host's own notices before and after it, which stay whatever becomes of the result. */
export interface Framed {
  head: string;
  result: ToolResult;
  tail: string;
}

/** Older hosts pad the number and end it with an arrow. */
const LINE_NUMBER = /^ *(\d+)[\t→]/;
const EXIT_STATUS = /^(?:Error: )?Exit code -?\d+\n/;
/** How the host's preview of an output that it saved begins. The group is the saved file's path. */
export const SAVED_NOTICE = /^<persisted-output>\n[^\n]*? saved to: ([^\n]+)\n/;
const SAVED = new RegExp(`${SAVED_NOTICE.source}\n`);
const SAVED_END = '\n</persisted-output>';
const NOTICE_STARTS = ['\nShell cwd was reset to ', '\n<system-reminder>\n'];

export const numbered = (text: string, startLine: number): string =>
  text
    .split(/\r?\n/)
    .map((line, index) => `${startLine + index}\t${line}`)
    .join('\n');

function frameRead({ input, text: shown, totalLines }: Call, cwd: string): Framed | undefined {
  const rows = shown.split('\n');
  const first = rows.findIndex((row) => LINE_NUMBER.test(row));
  if (first < 0 || typeof input.file_path !== 'string') return undefined;
  const firstNumber = Number(rows[first]?.match(LINE_NUMBER)?.[1]);
  const lines: string[] = [];
  for (const row of rows.slice(first)) {
    const match = row.match(LINE_NUMBER);
    if (!match || Number(match[1]) !== firstNumber + lines.length) break;
    lines.push(row.slice(match[0].length));
  }
  const head = rows
    .slice(0, first)
    .map((row) => `${row}\n`)
    .join('');
  const tail = rows
    .slice(first + lines.length)
    .map((row) => `\n${row}`)
    .join('');
  // With `offset: 0` the host numbers the first line 0.
  const startLine = Math.max(1, firstNumber);
  const lastLine = startLine + lines.length - 1;
  const isPage = totalLines !== undefined && totalLines > lastLine;
  const text = lines.join('\n') + (isPage ? '\n' : '');
  const result: ToolResult = {
    kind: 'file',
    path: toolPath(cwd, input.file_path),
    text,
    startLine,
    totalLines: isPage ? totalLines : startLine + splitLines(text).length - 1,
    isExactRequest: isExactRead(input),
    deliveredBytes: byteLength(shown) - byteLength(head + tail),
  };
  return { head, result, tail };
}

function outputOf({ tool, input, isError }: Call, bulk: Delivery): OutputResult | undefined {
  const { command, pattern, path, output_mode } = input;
  if (tool === 'Bash') return typeof command === 'string' ? { kind: 'command', command, isError, ...bulk } : undefined;
  if (isError) return undefined;
  if (tool === 'Glob') return { kind: 'listing', ...bulk };
  if (tool.startsWith('mcp__')) return tool.includes('shunt__') ? undefined : { kind: 'data', ...bulk };
  if (tool !== 'Grep' || typeof pattern !== 'string') return undefined;
  const mode = output_mode === 'content' || output_mode === 'count' ? output_mode : 'files_with_matches';
  return { kind: 'search', pattern, path: typeof path === 'string' ? path : undefined, mode, ...bulk };
}

/** Where the host's closing notices begin. */
function noticesStart(text: string): number {
  const [reset, reminder] = NOTICE_STARTS.map((start) => text.lastIndexOf(start)) as [number, number];
  const end = reminder >= 0 && text.trimEnd().endsWith('</system-reminder>') ? reminder : text.length;
  return reset >= 0 &&
    !text
      .slice(reset + 1, end)
      .trimEnd()
      .includes('\n')
    ? Math.min(reset, end)
    : end;
}

/**
 * Reads the text that Claude Code gives the model for a call; nothing for a tool or shape that shunt leaves alone.
 * `readSaved` gives the content of an output that the host saved, or nothing if that path is not the host's.
 */
export function frame(call: Call, cwd: string, readSaved?: (path: string) => string | undefined): Framed | undefined {
  if (call.tool === 'Read') return call.isError ? undefined : frameRead(call, cwd);
  const [savedHead, savedPath] = call.text.match(SAVED) ?? [];
  const head = savedHead ?? (call.isError ? (call.text.match(EXIT_STATUS)?.[0] ?? '') : '');
  const end = savedPath ? call.text.lastIndexOf(SAVED_END) : noticesStart(call.text);
  if (end < head.length) return undefined;
  const body = call.text.slice(head.length, end);
  const text = savedPath ? readSaved?.(savedPath) : body;
  // A preview that is not the saved file's start was rewritten by another plugin, perhaps to hide something.
  const preview = body.replace(/^Preview[^\n]*\n|\n\.\.\.$/g, '').trim();
  if (text === undefined || (savedPath && !text.trimStart().startsWith(preview))) return undefined;
  const deliveredBytes = byteLength(body);
  const maxViewBytes = savedPath ? MAX_CUT_VIEW_BYTES : undefined;
  const result = outputOf(call, { text, deliveredBytes, savedPath, maxViewBytes });
  return result && { head, result, tail: call.text.slice(end) };
}

/** Whether a result is shunt's own view, refusal or stub. A line number or the host's notice may lead it. */
export const isShunts = (text: string): boolean =>
  /^(?:<persisted-output>\n.*\n\n(?:Preview.*\n)?|(?:Error: )?Exit code -?\d+\n|.{0,40}?)\[shunt\] /.test(
    text.slice(0, 1000),
  );
