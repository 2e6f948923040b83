import type { Origin } from '../../conversation/context.ts';
import { timelinesIn } from '../../ledger/kept-timelines.ts';
import { type Account, type Books, openAccount, type Place } from './account.ts';
import { bookRecord, bookStanding } from './booking.ts';
import { courseOf } from './outlook.ts';
import { scanLedger } from './scan.ts';
import { addSums, emptySums, entryFor, netUsdOf, type Sums, Table } from './sums.ts';

export interface Row extends Sums {
  name: string;
  netUsd: number;
}

/** What `shunt stats --json` prints. Bytes and counts are exact; tokens and dollars are estimates. */
export interface Stats extends Sums {
  netUsd: number;
  conversations: number;
  /** Their later requests are known only from the ledger, so their saving is understated. */
  conversationsWithoutTranscript: number;
  byDay: Row[];
  byProject: Row[];
  byTool: Row[];
  /** What the best offer to shed in each conversation would have saved. It is no part of `netUsd`. */
  offeredUsd: number;
  ignoredViews: number;
  dryRunViews: number;
  tornRecords: number;
  unknownModels: string[];
  /** Transcripts that could not be read, and timelines that could not be kept. */
  troubles: string[];
}

const finished = (sums: Sums): Sums & { netUsd: number } => ({
  netUsd: netUsdOf(sums),
  ...sums,
  keptOutTokens: Math.round(sums.keptOutTokens),
});

const rowsOf = (group: Map<string, Sums>): Row[] =>
  [...group].map(([name, sums]) => ({ name, ...finished(sums) })).sort((first, second) => second.netUsd - first.netUsd);

function totalsOf({ days }: Table): Sums & Pick<Stats, 'netUsd' | 'byDay' | 'byProject' | 'byTool'> {
  const [byDay, byProject, byTool] = [new Map<string, Sums>(), new Map<string, Sums>(), new Map<string, Sums>()];
  for (const [day, projects] of days) {
    for (const [project, tools] of projects) {
      for (const [tool, sums] of tools) {
        addSums(entryFor(byDay, day, emptySums), sums);
        addSums(entryFor(byProject, project, emptySums), sums);
        addSums(entryFor(byTool, tool, emptySums), sums);
      }
    }
  }
  return {
    ...finished([...byTool.values()].reduce(addSums, emptySums())),
    byDay: rowsOf(byDay).sort((first, second) => (first.name < second.name ? -1 : 1)),
    byProject: rowsOf(byProject),
    byTool: rowsOf(byTool),
  };
}

/** Adds up what the ledger records since a time. */
export function statsOf(stateDir: string, sinceMs = 0): Stats {
  const troubles = new Set<string>();
  const timelineOf = timelinesIn(stateDir, ({ message }) => troubles.add(message));
  const accounts = new Map<string, Account>();

  function placeOf(origin: Origin): Place {
    const { front, session, agent, project = 'no project', model } = origin;
    const account = entryFor(accounts, `${session} ${agent}`, (): Account => {
      const timeline = session ? timelineOf({ session, agent }) : undefined;
      return openAccount(origin, timeline && courseOf(timeline));
    });
    return { account, project, model, isHost: front !== 'cli' };
  }

  const books: Books = { table: new Table(), remarks: { ignoredViews: 0, dryRunViews: 0, unknownModels: new Set() } };
  const tornRecords = scanLedger(stateDir, sinceMs, (entry) =>
    bookRecord({ atMs: entry.atMs, place: placeOf(entry), entry }, books),
  );
  const conversations = [...accounts.values()].filter(
    ({ isConversation, first }) => isConversation && first.atMs < Infinity,
  );
  for (const account of conversations) bookStanding(account, sinceMs, books);
  return {
    conversations: conversations.length,
    ...totalsOf(books.table),
    conversationsWithoutTranscript: conversations.filter(({ course, hasResults }) => !course && hasResults).length,
    offeredUsd: conversations.reduce((sum, { offerUsd }) => sum + offerUsd, 0),
    ...books.remarks,
    unknownModels: [...books.remarks.unknownModels],
    tornRecords,
    troubles: [...troubles],
  };
}
