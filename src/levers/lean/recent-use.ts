// Remembers when this user last called each rare tool.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { makePrivateFolder, pathsIn, readFolder, writePrivate } from '../../base/files.ts';
import { DAY_MS, MB } from '../../conversation/upkeep.ts';
import { RARE_TOOL_NAMES } from './tools.ts';

const LATELY_MS = 14 * DAY_MS;
/** The one search of old transcripts delays a first prompt, so it reads no more than this. */
const MAX_SEARCHED_BYTES = 64 * MB;

/** A file for each tool holds the time of its last call, so sessions side by side cannot undo each other's notes. */
const usesDir = (stateDir: string): string => join(stateDir, 'tool-uses');

export function noteUse(stateDir: string, tool: string, atMs = Date.now()): void {
  if (RARE_TOOL_NAMES.includes(tool)) writePrivate(join(usesDir(stateDir), tool), String(Math.round(atMs)));
}

/** A new install has no notes, so it takes them from the newest transcripts. */
function noteEarlierUses(stateDir: string, projectsDir: string): void {
  makePrivateFolder(usesDir(stateDir));
  const transcripts = pathsIn(projectsDir)
    .flatMap(pathsIn)
    .flatMap((path) => {
      const stats = path.endsWith('.jsonl') ? statSync(path, { throwIfNoEntry: false }) : undefined;
      return stats?.isFile() && Date.now() - stats.mtimeMs < LATELY_MS
        ? { path, size: stats.size, atMs: stats.mtimeMs }
        : [];
    })
    .sort((a, b) => b.atMs - a.atMs);
  const unseen = new Set(RARE_TOOL_NAMES);
  let bytesLeft = MAX_SEARCHED_BYTES;
  for (const { path, size, atMs } of transcripts) {
    if (size > bytesLeft) continue;
    bytesLeft -= size;
    const bytes = readFileSync(path);
    // Inside a message's text these quotes would be escaped, so only a real call matches.
    for (const tool of unseen) {
      if (bytes.includes(`"name":"${tool}","input":`) && unseen.delete(tool)) noteUse(stateDir, tool, atMs);
    }
  }
}

/** The rare tools that this user has called lately. `projectsDir` is where the host keeps its transcripts. */
export function usedLately(stateDir: string, projectsDir: string): string[] {
  const folder = usesDir(stateDir);
  if (!existsSync(folder)) noteEarlierUses(stateDir, projectsDir);
  return readFolder(folder).filter(
    (tool) =>
      RARE_TOOL_NAMES.includes(tool) && Date.now() - Number(readFileSync(join(folder, tool), 'utf8')) < LATELY_MS,
  );
}
