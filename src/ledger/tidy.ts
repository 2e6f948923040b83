// The daily tidying of the state folder.
import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { writePrivate } from '../base/files.ts';
import { inheritForIdleForks } from '../conversation/inherit.ts';
import { runsDir } from '../conversation/originals.ts';
import {
  DAY_MS,
  MAX_AGE_MS,
  MB,
  remove,
  renewKeptText,
  storedSessions,
  trim,
  trimCache,
} from '../conversation/upkeep.ts';
import { keepTimelines } from './kept-timelines.ts';
import { ledgerDir, recordFault } from './ledger.ts';

const MAX_LEDGER_BYTES = 512 * MB;
/** How long the day's first session may wait while shunt notes what `stats` needs of recent transcripts. */
const TIMELINES_BUDGET_MS = 500;

/** At most once a day, removes what belonged to deleted transcripts and keeps the rest within its size. */
export function tidy(stateDir: string): void {
  const stamp = join(stateDir, 'tidied');
  if (Date.now() - (lstatSync(stamp, { throwIfNoEntry: false })?.mtimeMs ?? 0) < DAY_MS) return;
  writePrivate(stamp, '\n');
  keepTimelines(stateDir, TIMELINES_BUDGET_MS, (error) => recordFault({ front: 'cli' }, 'tidy', error));
  inheritForIdleForks(stateDir);
  for (const { folders, transcriptPath, isResumable, idleMs } of storedSessions(stateDir)) {
    if (isResumable && transcriptPath) renewKeptText(transcriptPath);
    // A running session may not have written its transcript yet.
    if (!isResumable && idleMs > (isResumable === false ? DAY_MS : MAX_AGE_MS)) folders.forEach(remove);
  }
  trim(ledgerDir(stateDir), MAX_LEDGER_BYTES, Number.POSITIVE_INFINITY);
  trim(runsDir(stateDir), Number.POSITIVE_INFINITY, MAX_AGE_MS);
  trimCache(stateDir);
}
