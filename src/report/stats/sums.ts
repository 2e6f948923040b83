// The sums that stats keeps for each day, project, conversation and tool, and how costs are added to them.
import type { Charge } from '../../cost/meter.ts';
import type { WorkerEntry } from '../../ledger/records.ts';

export const emptySums = () => ({
  /** The bill as it was, with shunt: the conversations' requests, their summaries and the worker. */
  costUsd: 0,
  /** Counted once, when they leave, and net of what was fetched back. */
  keptOutBytes: 0,
  keptOutTokens: 0,
  savedUsd: 0,
  // What shunt caused, each as a positive amount.
  followUpUsd: 0,
  workerUsd: 0,
  refusalUsd: 0,
  rewriteUsd: 0,
  summaryUsd: 0,
  standingUsd: 0,
  views: 0,
  followUps: 0,
  refusals: 0,
  /** Prunes and summaries together. */
  sheds: 0,
  summaries: 0,
  workerCalls: 0,
});

export type Sums = ReturnType<typeof emptySums>;

const KEYS = Object.keys(emptySums()) as (keyof Sums)[];

export function addSums(total: Sums, part: Sums): Sums {
  for (const key of KEYS) total[key] += part[key];
  return total;
}

export const netUsdOf = (sums: Sums): number =>
  sums.savedUsd -
  (sums.followUpUsd + sums.workerUsd + sums.refusalUsd + sums.rewriteUsd + sums.summaryUsd + sums.standingUsd);

/** Adds what the conversation would have cost more without shunt, or less. */
export function addCharge(sums: Sums, { lever, cause, usd }: Charge): void {
  if (lever === 'follow-up') sums.followUpUsd -= usd;
  else if (lever === 'standing') sums.standingUsd -= usd;
  else if (cause === 'request' && lever !== 'lean') sums.refusalUsd -= usd;
  // A positive one is the host's own summary, which shunt spared.
  else if (cause === 'rewrite' && usd < 0) sums.rewriteUsd -= usd;
  else if (cause === 'summary' && usd < 0) sums.summaryUsd -= usd;
  else sums.savedUsd += usd;
}

let day = { startMs: 0, endMs: 0, name: '' };

/** The local day, as YYYY-MM-DD. */
export function dayOf(atMs: number): string {
  if (atMs < day.startMs || atMs >= day.endMs) {
    const date = new Date(atMs);
    const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
    const name = parts.map((part) => String(part).padStart(2, '0')).join('-');
    day = { startMs: date.setHours(0, 0, 0, 0), endMs: date.setHours(24), name };
  }
  return day.name;
}

/** Without a transcript there is no bill to take a share of. */
export const hasBill = ({ costUsd, workerUsd }: Sums): boolean => costUsd > workerUsd;

/** Where a conversation's figures go. */
export interface StatsSink {
  /** The sums for one tool at one time. */
  sumsAt(atMs: number, tool: string): Sums;
  remark(kind: 'ignoredViews' | 'dryRunViews' | 'offers'): void;
  unknownModels: Set<string>;
  /** The window that the user has set in the host. */
  ownWindowTokens: number | undefined;
}

export function bookWorkerCost(
  entry: WorkerEntry,
  sums: Sums,
  { unknownModels }: Pick<StatsSink, 'unknownModels'>,
): void {
  sums.workerCalls++;
  if (typeof entry.workerUsd === 'number') {
    sums.workerUsd += entry.workerUsd;
    sums.costUsd += entry.workerUsd;
  } else if (!entry.isCached && !entry.isFailed) unknownModels.add(String(entry.workerModel));
}
