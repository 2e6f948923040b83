// Lists, trims and removes what shunt has stored.
import { existsSync, lstatSync, lutimesSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { cacheDir, originalsDir, toolResultsDir } from './originals.ts';
import { hasRollout, loadTranscriptPath, sessionDir, sessionIds } from './state.ts';

export const DAY_MS = 86_400_000;
export const MB = 1024 * 1024;
const MAX_CACHE_BYTES = 64 * MB;
/** As long as Claude Code keeps a transcript by default. It applies to what has no transcript to go with. */
export const MAX_AGE_MS = 30 * DAY_MS;

export interface StoredFile {
  path: string;
  bytes: number;
  ageMs: number;
}

/** The files under a folder, newest first. Links are not followed. */
export function filesUnder(folder: string): StoredFile[] {
  const files = (existsSync(folder) ? readdirSync(folder) : []).flatMap((name) => {
    const path = join(folder, name);
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory()) return filesUnder(path);
    return stats ? { path, bytes: stats.size, ageMs: Date.now() - stats.mtimeMs } : [];
  });
  return files.sort((a, b) => a.ageMs - b.ageMs);
}

export interface StoredSession {
  /** What shunt remembers of it, and its originals. */
  folders: string[];
  transcriptPath: string | undefined;
  /** Unknown for a session that named no transcript. */
  isResumable: boolean | undefined;
  idleMs: number;
}

export function storedSessions(stateDir: string): StoredSession[] {
  return sessionIds(stateDir).map((session) => {
    const folder = sessionDir(stateDir, session);
    const transcriptPath = loadTranscriptPath(stateDir, session);
    const kept = transcriptPath ? [toolResultsDir(transcriptPath), originalsDir(transcriptPath)] : [];
    // A link leads to a fork's copy, which is that fork's to keep.
    const isLinked = kept.some((path) => lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink());
    return {
      folders: [...(isLinked ? [] : kept.slice(1)), folder],
      transcriptPath,
      isResumable: transcriptPath ? existsSync(transcriptPath) : hasRollout(stateDir, session) || undefined,
      idleMs: idleMsOf(folder),
    };
  });
}

/** The host deletes each file in a session's folder by its own age, so a long conversation's are dated as it is. */
export function renewKeptText(transcriptPath: string): void {
  const { mtime } = statSync(transcriptPath);
  for (const { path, ageMs } of filesUnder(toolResultsDir(transcriptPath))) {
    if (Date.now() - ageMs < mtime.getTime() - DAY_MS) lutimesSync(path, mtime, mtime);
  }
}

/** How long ago shunt last wrote in a folder. */
export const idleMsOf = (folder: string): number => filesUnder(folder)[0]?.ageMs ?? 0;

export const remove = (path: string): void => rmSync(path, { recursive: true, force: true });

export function trim(folder: string, maxBytes: number, maxAgeMs: number): void {
  let bytes = 0;
  for (const file of filesUnder(folder)) {
    bytes += file.bytes;
    if (bytes > maxBytes || file.ageMs > maxAgeMs) remove(file.path);
  }
}

/** Keeps the answer cache within its size. */
export const trimCache = (stateDir: string): void => trim(cacheDir(stateDir), MAX_CACHE_BYTES, MAX_AGE_MS);
