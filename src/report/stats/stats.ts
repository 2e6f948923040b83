// Adds up the ledger by day, project, conversation and tool.
import { percentOf, valueFor } from '../../base/sums.ts';
import type { Front } from '../../conversation/context.ts';
import { subagentsOf, timelinesIn } from '../../ledger/kept-timelines.ts';
import { allRecords } from '../../ledger/ledger.ts';
import type { LedgerRecord } from '../../ledger/records.ts';
import { MeteredConversation } from './conversation.ts';
import { addSums, bookWorkerCost, dayOf, emptySums, hasBill, netUsdOf, type StatsSink, type Sums } from './sums.ts';

export interface Totals extends Sums {
  netUsd: number;
  /** The net saving's share of what the bill would have been. */
  netSavingPercent: number;
}

export interface StatsRow extends Totals {
  name: string;
}

/** A session's main conversation and its subagents. `name` is its id. */
export interface ConversationRow extends StatsRow {
  front: Front;
  project: string;
  startedAtMs: number;
}

/** What `shunt stats --json` prints. Bytes and counts are exact; tokens and savings are estimates. */
export interface Stats extends Totals {
  conversations: number;
  /** Their later requests are known only from the ledger, so their cost is missing and their saving understated. */
  conversationsWithoutTranscript: number;
  byDay: StatsRow[];
  byProject: StatsRow[];
  byConversation: ConversationRow[];
  byTool: StatsRow[];
  /** Offers to shed, under `shed=ask` or `dry_run`. */
  offers: number;
  ignoredViews: number;
  dryRunViews: number;
  tornRecords: number;
  unknownModels: string[];
  /** Transcripts that could not be read, and timelines that could not be kept. */
  troubles: string[];
}

interface Session {
  front: Front;
  project: string;
  startedAtMs: number;
  /** By agent; the main conversation has none. */
  loops: Map<string | undefined, MeteredConversation>;
  /** By day, then by tool. The bill itself is under no tool's name. */
  sums: Map<string, Map<string, Sums>>;
}

export function totalsOf(sums: Sums): Totals {
  const netUsd = netUsdOf(sums);
  const netSavingPercent = hasBill(sums) ? percentOf(netUsd, sums.costUsd + netUsd) : 0;
  return { netUsd, netSavingPercent, ...sums, keptOutTokens: Math.round(sums.keptOutTokens) };
}

const rowsOf = (group: Map<string, Sums>): StatsRow[] =>
  [...group].map(([name, sums]) => ({ name, ...totalsOf(sums) })).sort((first, second) => second.netUsd - first.netUsd);

function tablesOf(sessions: Map<string, Session>): Totals & Pick<Stats, `by${string}` & keyof Stats> {
  const [byDay, byProject, byTool] = [new Map<string, Sums>(), new Map<string, Sums>(), new Map<string, Sums>()];
  const byConversation: ConversationRow[] = [];
  for (const [name, { front, project, startedAtMs, sums: days, loops }] of sessions) {
    const own = emptySums();
    for (const [day, tools] of days) {
      for (const [tool, sums] of tools) {
        const totals = [own, valueFor(byDay, day, emptySums), valueFor(byProject, project, emptySums)];
        for (const total of tool ? [...totals, valueFor(byTool, tool, emptySums)] : totals) addSums(total, sums);
      }
    }
    if (days.size > 0 && loops.size > 0) byConversation.push({ name, front, project, startedAtMs, ...totalsOf(own) });
  }
  return {
    ...totalsOf([...byDay.values()].reduce(addSums, emptySums())),
    byDay: rowsOf(byDay).sort((first, second) => (first.name < second.name ? -1 : 1)),
    byProject: rowsOf(byProject),
    byConversation,
    byTool: rowsOf(byTool),
  };
}

/** What happened since a time. Earlier records are read too, since what they kept out goes on saving. */
export function statsOf(stateDir: string, sinceMs = 0, ownWindowTokens?: number): Stats {
  const troubles = new Set<string>();
  const timelineOf = timelinesIn(stateDir, ({ message }) => troubles.add(message));
  const sessions = new Map<string, Session>();
  const counts = { offers: 0, ignoredViews: 0, dryRunViews: 0, tornRecords: 0 };
  const unknownModels = new Set<string>();
  let nowMs = 0;

  const sinkOf = ({ sums }: Session): StatsSink => ({
    sumsAt: (atMs, tool) =>
      atMs < sinceMs
        ? emptySums()
        : valueFor(
            valueFor(sums, dayOf(atMs), () => new Map()),
            tool,
            emptySums,
          ),
    remark(kind) {
      if (nowMs >= sinceMs) counts[kind]++;
    },
    unknownModels,
    ownWindowTokens,
  });

  const loopOf = (id: string, session: Session, agent: string | undefined): MeteredConversation =>
    valueFor(session.loops, agent, () => {
      const timeline = timelineOf({ session: id, agent });
      return new MeteredConversation(timeline, sinkOf(session), session.startedAtMs, agent !== undefined);
    });

  function take(record: LedgerRecord): void {
    const { atMs, front, project = 'no project', session: id, agent } = record;
    nowMs = atMs;
    const session = valueFor(sessions, id ?? project, () => ({
      front,
      project,
      startedAtMs: atMs,
      loops: new Map(),
      sums: new Map(),
    }));
    if (record.type === 'start') session.front = front;
    if (id) loopOf(id, session, agent ?? undefined).take(record);
    // The command line outside any conversation spares no model anything.
    else if (record.type === 'worker') {
      bookWorkerCost(record, sinkOf(session).sumsAt(atMs, `worker ${record.task}`), { unknownModels });
    }
  }

  for (const record of allRecords(stateDir)) {
    if (!record) counts.tornRecords++;
    else if (record.type !== 'fault') take(record);
  }
  let conversationsWithoutTranscript = 0;
  const agentsOf = subagentsOf(stateDir);
  for (const [id, session] of sessions) {
    if (session.loops.size > 0) for (const agent of agentsOf(id)) loopOf(id, session, agent);
    for (const loop of session.loops.values()) {
      loop.close();
      conversationsWithoutTranscript += Number(!loop.timeline && loop.hasResults && session.sums.size > 0);
    }
  }
  const tables = tablesOf(sessions);
  return {
    conversations: tables.byConversation.length,
    ...tables,
    conversationsWithoutTranscript,
    ...counts,
    unknownModels: [...unknownModels],
    troubles: [...troubles],
  };
}
