// A fork holds its parent's views and stubs under a new id, so it takes over their guards and their kept text.
import { constants, copyFileSync, existsSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { makePrivateFolder } from '../base/files.ts';
import { hostOption } from '../config/host-process.ts';
import type { HookContext } from './context.ts';
import type { Fact } from './memory.ts';
import { toolResultsDir } from './originals.ts';
import {
  type ConversationId,
  loadFacts,
  loadMarkers,
  loadMemory,
  loadProject,
  loadTranscriptPath,
  saveFacts,
  saveLocation,
  saveMarkers,
  sessionDir,
  sessionIds,
} from './state.ts';
import { filesUnder, idleMsOf } from './upkeep.ts';

/** What the parent has seen may have come after the fork, so nothing that lifts a guard is taken over. */
const INHERITED: Fact['type'][] = ['asked', 'unseen', 'viewed', 'shed', 'compacted', 'composed'];

/** The host writes a fork's transcript a moment after its first request. */
const TRANSCRIPT_WAIT_MS = 2_000;
const POLL_MS = 50;

type Fork = ConversationId & { transcriptPath?: string | undefined };

/** Copies, not links: each side may go on to change its own archive. */
function copyKeptText(fromTranscript: string, toTranscript: string): void {
  const [from, to] = [toolResultsDir(fromTranscript), toolResultsDir(toTranscript)];
  for (const { path } of filesUnder(from)) {
    const target = join(to, relative(from, path));
    if (existsSync(target)) continue;
    makePrivateFolder(dirname(target));
    copyFileSync(path, target, constants.COPYFILE_FICLONE);
  }
}

function takeOver(stateDir: string, fork: Fork, parents: readonly string[]): void {
  for (const session of parents) {
    const transcriptPath = loadTranscriptPath(stateDir, session);
    if (transcriptPath && fork.transcriptPath && session !== fork.session)
      copyKeptText(transcriptPath, fork.transcriptPath);
    saveMarkers(stateDir, fork, [...loadMarkers(stateDir, { session })]);
  }
  const facts = parents.flatMap((session) => loadFacts(stateDir, { session }));
  const ancestors = [...parents, ...facts.flatMap((fact) => (fact.type === 'inherited' && fact.parents) || [])];
  saveFacts(stateDir, fork, [
    ...facts.filter(({ type }) => INHERITED.includes(type)),
    { type: 'inherited', parents: [...new Set(ancestors)] },
  ]);
}

/** Gives a session that began as a copy of another that one's guards, markers and kept text. It throws if it cannot. */
export function inheritFrom(context: HookContext, parentSession: string): void {
  const { settings, session, project, transcriptPath } = context;
  saveLocation(settings.state_dir, session, project, transcriptPath);
  takeOver(settings.state_dir, context, [parentSession]);
}

/** The fork's transcript, once it holds what was copied. */
function copiedRows({ transcriptPath }: Fork): string | undefined {
  const rows = transcriptPath && existsSync(transcriptPath) ? readFileSync(transcriptPath, 'utf8') : '';
  return /"type": ?"assistant"|"isCompactSummary": ?true/.test(rows) ? rows : undefined;
}

/**
 * The host does not name a fork's parent. Its transcript does: by the calls that got a view or were shed, by the paths
 * of kept text, and by a summary, which names the transcript that it was made from. The nearest parent comes first.
 */
function parentsIn(rows: string, stateDir: string, fork: string): string[] {
  const calls = new Set([...rows.matchAll(/"tool_use_id": ?"([^"]+)"/g)].map(([, id]) => id));
  const summaries = rows.split('\n').filter((row) => /"isCompactSummary": ?true/.test(row));
  const named = new Set([...rows.matchAll(/[/\\]([\w-]+)[/\\]+tool-results/g)].map(([, session]) => session));
  const isHeld = (fact: Fact): boolean =>
    fact.type === 'viewed' ? calls.has(fact.id) : fact.type === 'shed' && fact.calls.some((id) => calls.has(id));
  const candidates = sessionIds(stateDir).flatMap((session) => {
    const facts = session === fork ? [] : loadFacts(stateDir, { session });
    const own = facts.slice(facts.findLastIndex(({ type }) => type === 'inherited') + 1);
    const isNamed = named.has(session) || summaries.some((row) => row.includes(session));
    const isParent = session !== fork && (isNamed || own.some(isHeld));
    return { session, isParent, held: facts.filter(isHeld).length };
  });
  // Another fork of the same parent holds the same calls, and stands in only where that parent is gone.
  const parents = candidates.filter(({ isParent }) => isParent);
  return (parents.length > 0 ? parents : candidates.filter(({ held }) => held > 0))
    .sort((first, second) => second.held - first.held)
    .map(({ session }) => session);
}

/** For a fork that keeps no transcript: the session that the host was told to resume, or the project's latest. */
function likelyParent(stateDir: string, { session, project }: HookContext): string[] {
  const others = sessionIds(stateDir).filter((id) => id !== session);
  const named = hostOption('--resume', '-r') ?? [];
  const resumed = others.filter((id) => named.includes(id));
  const idleMs = (id: string): number => idleMsOf(sessionDir(stateDir, id));
  const latest = others.filter((id) => loadProject(stateDir, id) === project).sort((a, b) => idleMs(a) - idleMs(b));
  return [...resumed, ...latest].slice(0, 1);
}

/** Has a forked session or subagent take over, once. Before a write, `mustKnow` waits for the parent to be found. */
export async function inherit(context: HookContext, mustKnow = false): Promise<void> {
  const { session, agent, agentType, settings } = context;
  const stateDir = settings.state_dir;
  if (agent && agentType !== 'fork') return;
  const { inheritance } = loadMemory(stateDir, context);
  if (agent && inheritance !== 'inherited') {
    await inherit({ ...context, agent: undefined }, mustKnow);
    takeOver(stateDir, context, [session]);
  }
  if (agent || inheritance !== 'forked') return;
  let rows = copiedRows(context);
  for (let waitedMs = 0; mustKnow && !rows && waitedMs < TRANSCRIPT_WAIT_MS; waitedMs += POLL_MS) {
    await sleep(POLL_MS);
    rows = copiedRows(context);
  }
  if (rows) takeOver(stateDir, context, parentsIn(rows, stateDir, session));
  else if (mustKnow) takeOver(stateDir, context, likelyParent(stateDir, context));
}

/** Does the same for the forks that ended before any later hook ran in them. Call it before removing any session. */
export function inheritForIdleForks(stateDir: string): void {
  for (const session of sessionIds(stateDir)) {
    if (loadMemory(stateDir, { session }).inheritance !== 'forked') continue;
    const fork = { session, transcriptPath: loadTranscriptPath(stateDir, session) };
    const rows = copiedRows(fork);
    if (rows) takeOver(stateDir, fork, parentsIn(rows, stateDir, session));
  }
}
