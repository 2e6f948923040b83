import type { Settings } from '../../config/settings.ts';
import { type Bill, usdOf } from '../../cost/request.ts';
import type { Both, Lever, Line } from './meter.ts';
import { netOf, type Replayed, type Totals } from './replay.ts';
import type { Tally } from './tally.ts';

/** A saving, and its share of the bill. A loss is negative. */
export interface Saving {
  netUsd: number;
  netSavingPercent: number;
  pessimisticUsd: number;
  pessimisticSavingPercent: number;
}

export interface Figures extends Saving {
  /** Conversations with a request of their own. Each subagent's is one. */
  transcripts: number;
  baselineUsd: number;
  withShuntUsd: number;
  /** By over 2%. */
  dearerTranscripts: number;
  pessimisticDearerTranscripts: number;
  worstLossPercent: number;
  models: string[];
  bill: Bill;
  levers: (Saving & { lever: Lever; tools: (Saving & { tool: string; count: number })[] })[];
  /** Under `shed=ask`: what taking every offer would add. It is no part of `netUsd`. */
  offers?: Saving | undefined;
}

type Counts = { [Key in keyof Tally]: Tally[Key] extends number ? number : Record<string, number> };

/** What `shunt replay --json` prints. */
export interface Report extends Figures, Counts, Pick<Settings, 'mode' | 'shed'> {
  recentModels: Figures;
  unreadable: string[];
}

const LEVERS: Lever[] = ['condense', 'redirect', 'shed', 'standing'];

function figuresOf(totals: Totals, { shed }: Settings): Figures {
  const baselineUsd = usdOf(totals.bill);
  const percent = (usd: number): number => (baselineUsd > 0 ? (100 * usd) / baselineUsd : 0);
  const saving = ({ expected, pessimistic }: Both): Saving => ({
    netUsd: expected,
    netSavingPercent: percent(expected),
    pessimisticUsd: pessimistic,
    pessimisticSavingPercent: percent(pessimistic),
  });
  const lines = [...totals.lines.values()].sort((first, second) => second.netUsd.expected - first.netUsd.expected);
  const linesOf = (wanted: Lever): Line[] => lines.filter(({ lever }) => lever === wanted);
  const net = saving(netOf(lines));
  return {
    transcripts: totals.conversations,
    baselineUsd,
    withShuntUsd: baselineUsd - net.netUsd,
    ...net,
    dearerTranscripts: totals.dearer.expected,
    pessimisticDearerTranscripts: totals.dearer.pessimistic,
    worstLossPercent: 100 * totals.worstLoss,
    models: [...totals.models].sort(),
    bill: totals.bill,
    levers: LEVERS.filter((lever) => linesOf(lever).length > 0).map((lever) => ({
      lever,
      ...saving(netOf(linesOf(lever))),
      tools: linesOf(lever).map(({ tool, count, netUsd }) => ({ tool, count, ...saving(netUsd) })),
    })),
    offers: shed === 'ask' ? saving(netOf(lines, ({ lever }) => lever === 'offer')) : undefined,
  };
}

export function reportOf({ all, recent, tally, unreadable }: Replayed, settings: Settings): Report {
  const largestFirst = (counts: Map<string, number>): Record<string, number> =>
    Object.fromEntries([...counts].sort((first, second) => second[1] - first[1]));
  return {
    mode: settings.mode,
    shed: settings.shed,
    ...figuresOf(all, settings),
    recentModels: figuresOf(recent, settings),
    ...tally,
    unknownModels: largestFirst(tally.unknownModels),
    resultBytes: largestFirst(tally.resultBytes),
    largeOutputBytes: largestFirst(tally.largeOutputBytes),
    unreadable,
  };
}
