// Finds in a Claude Code transcript the folder in which each past command ran.
import { existsSync } from 'node:fs';
import { linesOf } from '../base/lines.ts';
import type { HookContext } from '../conversation/context.ts';
import { transcriptOf } from './claude.ts';

/** JSON escapes the quotes inside a string, so no message's text can match. */
const CWD = /"cwd": ?("(?:[^"\\]|\\.)*")/g;
const CALL = /"type": ?"tool_use", ?"id": ?"([^"]+)"/g;
const RESULT = /"tool_use_id": ?"([^"]+)"/g;

/** A response's id is the first in its row. */
const RESPONSE = /"id": ?"([^"]+)"/;

export interface CallFolders {
  /** The id of the response that made the call. */
  response: string;
  folders: string[];
}

/**
 * The folders in which each call may have started, by its id and in order. A row has the shell's folder at the time it was written,
 * which can be after the call ran. So every folder counts, from the row before a call up to its result.
 */
export function callFolders({ transcriptPath, agent }: HookContext): Map<string, CallFolders> {
  const calls = new Map<string, CallFolders>();
  // A forked subagent also holds the calls of the main conversation.
  for (const path of new Set(transcriptPath ? [transcriptPath, transcriptOf(transcriptPath, agent)] : [])) {
    const open = new Map<string, CallFolders>();
    let previous: string | undefined;
    for (const line of existsSync(path) ? linesOf(path) : []) {
      const quoted = [...line.matchAll(CWD)].at(-1)?.[1];
      if (!quoted) continue;
      const cwd: string = JSON.parse(quoted);
      for (const [, id = ''] of line.matchAll(CALL)) {
        // A prune writes the rows that it keeps again.
        const call = calls.get(id) ?? { response: line.match(RESPONSE)?.[1] ?? id, folders: [] };
        calls.set(id, call);
        open.set(id, call);
      }
      for (const call of open.values()) call.folders = [...new Set([...call.folders, previous ?? cwd, cwd])];
      for (const [, id = ''] of line.matchAll(RESULT)) open.delete(id);
      previous = cwd;
    }
  }
  return calls;
}
