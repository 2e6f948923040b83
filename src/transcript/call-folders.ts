// Finds in a Claude Code transcript the folder in which each past command ran.
import { existsSync, readFileSync } from 'node:fs';
import type { HookContext } from '../conversation/context.ts';
import { transcriptOf } from './claude.ts';

/** JSON escapes the quotes inside a string, so no message's text can match. */
const CWD = /"cwd": ?("(?:[^"\\]|\\.)*")/g;
const CALL = /"type": ?"tool_use", ?"id": ?"([^"]+)"/g;
const RESULT = /"tool_use_id": ?"([^"]+)"/g;

/** One at a time, since a whole transcript can be longer than a string may be. */
function* linesOf(path: string): Generator<string> {
  const bytes = existsSync(path) ? readFileSync(path) : Buffer.alloc(0);
  for (let start = 0, end = 0; start < bytes.length; start = end + 1) {
    end = bytes.indexOf('\n', start);
    if (end < 0) end = bytes.length;
    yield bytes.toString('utf8', start, end);
  }
}

/**
 * The folders in which each call may have started, by its id. A row has the shell's folder at the time it was written,
 * which can be after the call ran. So every folder counts, from the row before a call up to its result.
 */
export function callFolders({ transcriptPath, agent }: HookContext): Map<string, string[]> {
  const folders = new Map<string, string[]>();
  // A forked subagent also holds the calls of the main conversation.
  for (const path of new Set(transcriptPath ? [transcriptPath, transcriptOf(transcriptPath, agent)] : [])) {
    const open = new Set<string>();
    let previous: string | undefined;
    for (const line of linesOf(path)) {
      const quoted = [...line.matchAll(CWD)].at(-1)?.[1];
      if (!quoted) continue;
      const cwd: string = JSON.parse(quoted);
      for (const [, id = ''] of line.matchAll(CALL)) open.add(id);
      for (const id of open) folders.set(id, [...new Set([...(folders.get(id) ?? []), previous ?? cwd, cwd])]);
      for (const [, id = ''] of line.matchAll(RESULT)) open.delete(id);
      previous = cwd;
    }
  }
  return folders;
}
