// Keeps each conversation's timeline in the state folder, so that stats outlasts the host's transcripts.
import { rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import * as v from 'valibot';
import { readFolder, readRows, writePrivate } from '../base/files.ts';
import { valueFor } from '../base/sums.ts';
import { type ConversationId, conversationsDir, loadTranscriptPath, safeName } from '../conversation/state.ts';
import { agentsBeside, transcriptOf } from '../transcript/claude.ts';
import { ledgerFiles } from './ledger.ts';
import { inferredRequest, readTimeline, type Timeline } from './timeline.ts';

/** Not a cache: once the host has deleted a transcript, its timeline cannot be made again. */
export const timelinesDir = (stateDir: string): string => join(stateDir, 'timelines');

const arrayOf = <Item>(isItem: (item: unknown) => boolean) =>
  v.custom<Item[]>((value) => Array.isArray(value) && value.every(isItem));

const shunted = arrayOf<string>((id) => typeof id === 'string');
const times = arrayOf<number>(Number.isFinite);

const timelineSchema = v.union([
  v.object({
    bytes: v.number(),
    requests: arrayOf<Timeline['requests'][number]>((request) => v.is(v.object({ model: v.string() }), request)),
    shunted,
    newShares: arrayOf<[string, number]>(Array.isArray),
  }),
  // Release 0.1.0 kept only the times of requests, in stretches that had the same prices.
  v.pipe(
    v.object({
      stretches: v.array(
        v.object({
          model: v.string(),
          contextTokens: v.number(),
          isHourCache: v.boolean(),
          isFast: v.boolean(),
          requestsAtMs: times,
        }),
      ),
      compactionsAtMs: times,
      shunted,
    }),
    v.transform(({ stretches, compactionsAtMs, shunted }): Timeline => {
      const requests = stretches.flatMap(({ requestsAtMs, ...known }) =>
        requestsAtMs.map((atMs) => inferredRequest({ ...known, atMs })),
      );
      for (const atMs of compactionsAtMs) {
        const next = requests.find((request) => request.atMs > atMs);
        if (next) next.isAfterCompaction = true;
      }
      return { bytes: 0, requests, shunted, newShares: [] };
    }),
  ),
]);

const fileName = ({ session, agent }: ConversationId): string =>
  `${safeName(session)}${agent ? `.${safeName(agent)}` : ''}.json`;

function loadKept(path: string): Timeline | undefined {
  const parsed = v.safeParse(timelineSchema, readRows(path)[0]);
  return parsed.success ? parsed.output : undefined;
}

/**
 * Gives each conversation's timeline: the kept one, brought up to date if its transcript has changed.
 * `onTrouble` is called for a transcript that cannot be read and for a timeline that cannot be kept.
 */
export function timelinesIn(
  stateDir: string,
  onTrouble: (error: Error) => void,
): (id: ConversationId) => Timeline | undefined {
  const sessions = new Set(readFolder(conversationsDir(stateDir)));
  const keptNames = new Set(readFolder(timelinesDir(stateDir)));
  return (id) => {
    const path = join(timelinesDir(stateDir), fileName(id));
    let timeline: Timeline | undefined;
    try {
      timeline = keptNames.has(fileName(id)) ? loadKept(path) : undefined;
      const main = sessions.has(safeName(id.session)) ? loadTranscriptPath(stateDir, id.session) : undefined;
      const transcript = main && transcriptOf(main, id.agent);
      const bytes = transcript && statSync(transcript, { throwIfNoEntry: false })?.size;
      if (transcript && bytes && bytes !== timeline?.bytes) {
        timeline = readTimeline(transcript, bytes);
        writePrivate(path, JSON.stringify(timeline));
      }
    } catch (error) {
      onTrouble(error as Error);
    }
    return timeline?.requests.length ? timeline : undefined;
  };
}

/** Gives each session's subagents: those that have a transcript, and those that have a kept timeline. */
export function subagentsOf(stateDir: string): (session: string) => string[] {
  const kept = new Map<string, string[]>();
  for (const name of readFolder(timelinesDir(stateDir))) {
    const [, session, agent] = name.match(/^([^.]+)\.([^.]+)\.json$/) ?? [];
    if (session && agent) valueFor(kept, session, () => []).push(agent);
  }
  return (session) => {
    const main = loadTranscriptPath(stateDir, session);
    return [...(kept.get(safeName(session)) ?? []), ...(main ? agentsBeside(main) : [])];
  };
}

const changedAtMs = (path: string): number | undefined => statSync(path, { throwIfNoEntry: false })?.mtimeMs;

/** The conversations whose transcript is newer than their timeline. */
function* outdated(stateDir: string): Generator<ConversationId> {
  for (const session of readFolder(conversationsDir(stateDir))) {
    const main = loadTranscriptPath(stateDir, session);
    if (!main) continue;
    for (const agent of [undefined, ...agentsBeside(main)]) {
      const keptAtMs = changedAtMs(join(timelinesDir(stateDir), fileName({ session, agent }))) ?? 0;
      if ((changedAtMs(transcriptOf(main, agent)) ?? -1) >= keptAtMs) yield { session, agent };
    }
  }
}

/**
 * For the daily tidy: notes what stats needs of each transcript before the host deletes it, and removes the
 * timelines that are older than the whole ledger. What does not fit in `budgetMs` waits for the next day.
 */
export function keepTimelines(stateDir: string, budgetMs: number, onTrouble: (error: Error) => void): void {
  const endAtMs = performance.now() + budgetMs;
  const ledgerStartMs = Date.parse(basename(ledgerFiles(stateDir)[0] ?? '', '.jsonl'));
  for (const name of readFolder(timelinesDir(stateDir))) {
    const path = join(timelinesDir(stateDir), name);
    if ((changedAtMs(path) ?? Infinity) < ledgerStartMs) rmSync(path, { force: true });
  }
  const timelineOf = timelinesIn(stateDir, onTrouble);
  for (const id of outdated(stateDir)) {
    if (performance.now() > endAtMs) return;
    timelineOf(id);
  }
}
