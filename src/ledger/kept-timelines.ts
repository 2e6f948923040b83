import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import * as v from 'valibot';
import { readRows, writePrivate } from '../base/files.ts';
import { type ConversationId, conversationsDir, loadTranscriptPath, safeName } from '../conversation/state.ts';
import { transcriptOf } from '../transcript/claude.ts';
import { ledgerFiles } from './ledger.ts';
import { readTimeline, type Timeline } from './timeline.ts';

/** Not a cache: once the host has deleted a transcript, its timeline cannot be made again. */
export const timelinesDir = (stateDir: string): string => join(stateDir, 'timelines');

const times = v.custom<number[]>((value) => Array.isArray(value) && value.every(Number.isFinite));

const timelineSchema = v.object({
  bytes: v.number(),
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
  shunted: v.custom<string[]>((value) => Array.isArray(value) && value.every((id) => typeof id === 'string')),
});

const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : []);

const fileName = ({ session, agent }: ConversationId): string =>
  `${safeName(session)}${agent ? `.${safeName(agent)}` : ''}.json`;

function loadKept(path: string): Timeline | undefined {
  const parsed = v.safeParse(timelineSchema, readRows(path)[0]);
  return parsed.success ? parsed.output : undefined;
}

/**
 * Gives each conversation's timeline: the kept one, brought up to date if its transcript has changed.
 * `onTrouble` hears of a transcript that cannot be read and of a timeline that cannot be kept.
 */
export function timelinesIn(
  stateDir: string,
  onTrouble: (error: Error) => void,
): (id: ConversationId) => Timeline | undefined {
  const sessions = new Set(namesIn(conversationsDir(stateDir)));
  const keptNames = new Set(namesIn(timelinesDir(stateDir)));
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
    return timeline?.stretches.length ? timeline : undefined;
  };
}

const changedAtMs = (path: string): number | undefined => statSync(path, { throwIfNoEntry: false })?.mtimeMs;

/** The conversations whose transcript is newer than their timeline. */
function* outdated(stateDir: string): Generator<ConversationId> {
  for (const session of namesIn(conversationsDir(stateDir))) {
    const main = loadTranscriptPath(stateDir, session);
    if (!main) continue;
    const names = namesIn(dirname(transcriptOf(main, 'any')));
    for (const agent of [undefined, ...names.flatMap((name) => name.match(/^agent-(.+)\.jsonl$/)?.[1] ?? [])]) {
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
  for (const name of namesIn(timelinesDir(stateDir))) {
    const path = join(timelinesDir(stateDir), name);
    if ((changedAtMs(path) ?? Infinity) < ledgerStartMs) rmSync(path, { force: true });
  }
  const timelineOf = timelinesIn(stateDir, onTrouble);
  for (const id of outdated(stateDir)) {
    if (performance.now() > endAtMs) return;
    timelineOf(id);
  }
}
