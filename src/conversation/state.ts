// The state folder's files for each conversation: its facts, its markers and where it lives.
import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { appendRows, pathsIn, readFolder, readIfPresent, readRows, writePrivate } from '../base/files.ts';
import { emptyMemory, type Fact, type Memory, remember } from './memory.ts';

/** Which conversation: a session's main one, or one of its subagents'. */
export interface ConversationId {
  session: string;
  agent?: string | undefined;
}

/** An id from a host as a file name that cannot leave its folder. */
export const safeName = (id: string): string => id.replace(/[^\w-]/g, '_').slice(0, 100) || '_';

export const conversationsDir = (stateDir: string): string => join(stateDir, 'conversations');
export const sessionDir = (stateDir: string, session: string): string =>
  join(conversationsDir(stateDir), safeName(session));

/** The sessions that have a folder. A file manager may leave a file of its own among them. */
export const sessionIds = (stateDir: string): string[] =>
  readFolder(conversationsDir(stateDir)).filter((name) => name === safeName(name));

const fileOf = (stateDir: string, { session, agent }: ConversationId, kind: 'facts' | 'markers'): string =>
  join(sessionDir(stateDir, session), `${agent ? `agent-${safeName(agent)}` : 'main'}.${kind}.jsonl`);

export const loadFacts = (stateDir: string, id: ConversationId): Fact[] =>
  readRows(fileOf(stateDir, id, 'facts')) as Fact[];

export const loadMemory = (stateDir: string, id: ConversationId): Memory =>
  remember(emptyMemory(), loadFacts(stateDir, id));

/** Stays the same when a file is moved. The time of birth tells it from a later file that reuses the number. */
export function inodeOf(path: string): string | undefined {
  const stats = existsSync(path) ? statSync(path, { bigint: true }) : undefined;
  return stats && `${stats.ino}:${stats.birthtimeNs}`;
}

export function saveFacts(stateDir: string, id: ConversationId, facts: readonly Fact[]): void {
  const rows = facts.map((fact) => (fact.type === 'unseen' ? { inode: inodeOf(fact.path), ...fact } : fact));
  if (rows.length > 0) appendRows(fileOf(stateDir, id, 'facts'), rows);
}

/** Fingerprints of the gap markers shown. They are many, and only a write needs them, so they have their own file. */
export const loadMarkers = (stateDir: string, id: ConversationId): Set<string> =>
  new Set(readRows(fileOf(stateDir, id, 'markers')).flat() as string[]);

export function saveMarkers(stateDir: string, id: ConversationId, markers: readonly string[]): void {
  appendRows(fileOf(stateDir, id, 'markers'), [markers]);
}

const loadNote = (stateDir: string, session: string, name: string): string | undefined =>
  readIfPresent(join(sessionDir(stateDir, session), name)) || undefined;

function saveNote(stateDir: string, session: string, name: string, text: string): void {
  if (loadNote(stateDir, session, name) !== text) writePrivate(join(sessionDir(stateDir, session), name), text);
}

/** Notes where a session's transcript is, so that what shunt keeps for it can go when it goes. */
export const saveTranscriptPath = (stateDir: string, session: string, path: string): void =>
  saveNote(stateDir, session, 'transcript', path);

/** The host moves a transcript to another project's folder when its session enters or leaves a worktree. */
export function loadTranscriptPath(stateDir: string, session: string): string | undefined {
  const noted = loadNote(stateDir, session, 'transcript');
  if (!noted || existsSync(noted)) return noted;
  const candidates = pathsIn(dirname(dirname(noted))).map((project) => join(project, basename(noted)));
  return candidates.find(existsSync) ?? noted;
}

/** Notes where a session lives, which a command that the model runs from another folder cannot tell by itself. */
export function saveLocation(stateDir: string, session: string, project: string, transcriptPath?: string): void {
  saveNote(stateDir, session, 'project', project);
  if (transcriptPath) saveTranscriptPath(stateDir, session, transcriptPath);
}

export const loadProject = (stateDir: string, session: string): string | undefined =>
  loadNote(stateDir, session, 'project');

/** Notes where Codex records a session, so that its guards stay for as long as it can be resumed. */
export const saveRolloutPath = (stateDir: string, session: string, path: string): void =>
  saveNote(stateDir, session, 'rollout', path);
export const hasRollout = (stateDir: string, session: string): boolean =>
  existsSync(loadNote(stateDir, session, 'rollout') ?? '');
