import { existsSync, lstatSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { cacheDir, originalsDir } from './originals.ts';
import { conversationsDir, loadTranscriptPath, safeName } from './state.ts';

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

const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : []);

/** The files under a folder, newest first. Links are not followed. */
export function filesUnder(folder: string): StoredFile[] {
  const files = namesIn(folder).flatMap((name) => {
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
  /** Unknown for a session that named no transcript. */
  isResumable: boolean | undefined;
  idleMs: number;
}

export function storedSessions(stateDir: string): StoredSession[] {
  // A file manager may leave a file of its own there.
  const sessions = namesIn(conversationsDir(stateDir)).filter((name) => name === safeName(name));
  return sessions.map((session) => {
    const folder = join(conversationsDir(stateDir), session);
    const transcriptPath = loadTranscriptPath(stateDir, session);
    return {
      folders: transcriptPath ? [originalsDir(transcriptPath), folder] : [folder],
      isResumable: transcriptPath ? existsSync(transcriptPath) : undefined,
      idleMs: filesUnder(folder)[0]?.ageMs ?? 0,
    };
  });
}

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
