import type { Settings } from '../../config/settings.ts';
import { DENSE } from '../../cost/price-list.ts';
import { modelName, priceOf } from '../../cost/prices.ts';
import { addBill, type Bill, billOf, emptyBill, usdOf } from '../../cost/request.ts';
import type { Conversation, Run } from './conversation.ts';
import { addTo, type Both, type Line, onBoth } from './meter.ts';
import { emptyTally, increase, type Tally } from './tally.ts';
import { replayFile, sightings, type TranscriptFile } from './transcripts.ts';

/** A conversation counts as dearer where shunt adds more than this share to its bill. */
const DEARER_SHARE = 0.02;

/** Some conversations, added up. */
export interface Totals {
  conversations: number;
  bill: Bill;
  lines: Map<string, Line>;
  dearer: Both;
  /** The greatest share that shunt adds to any one bill. */
  worstLoss: number;
  models: Set<string>;
}

export interface Replayed {
  all: Totals;
  /** Conversations that spent most on models with the denser tokeniser. */
  recent: Totals;
  tally: Tally;
  /** Files that could not be read, each with the cause. */
  unreadable: string[];
}

const emptyTotals = (): Totals => ({
  conversations: 0,
  bill: emptyBill(),
  lines: new Map(),
  dearer: onBoth(() => 0),
  worstLoss: 0,
  models: new Set(),
});

/** The saving of some lines, offers left out. */
export function netOf(lines: Iterable<Line>, isCounted = ({ lever }: Line): boolean => lever !== 'offer'): Both {
  const net = onBoth(() => 0);
  for (const line of lines) if (isCounted(line)) addTo(net, line.netUsd);
  return net;
}

function include(totals: Totals, bill: Bill, lines: readonly Line[], model: string | undefined): void {
  totals.conversations++;
  if (model) totals.models.add(model);
  addBill(totals.bill, bill);
  for (const { lever, tool, count, netUsd } of lines) {
    const sum = totals.lines.get(`${lever} ${tool}`) ?? { lever, tool, count: 0, netUsd: onBoth(() => 0) };
    totals.lines.set(`${lever} ${tool}`, sum);
    sum.count += count;
    addTo(sum.netUsd, netUsd);
  }
  const net = netOf(lines);
  for (const terms of ['expected', 'pessimistic'] as const) {
    if (-net[terms] > DEARER_SHARE * usdOf(bill)) totals.dearer[terms]++;
  }
  totals.worstLoss = Math.max(totals.worstLoss, -net.expected / usdOf(bill) || 0);
}

function close({ requests, lines }: Conversation, { all, recent, tally }: Replayed): void {
  if (requests.size === 0) return;
  const bill = emptyBill();
  const usdByModel = new Map<string, number>();
  for (const request of requests.values()) {
    const billed = billOf(request);
    if (billed) {
      addBill(bill, billed);
      increase(usdByModel, request.model, usdOf(billed));
    } else increase(tally.unknownModels, request.model);
  }
  tally.requests += requests.size;
  const [model] = [...usdByModel].sort((first, second) => second[1] - first[1])[0] ?? [];
  const isRecent = (priceOf(model)?.bytesPerToken ?? Infinity) <= DENSE;
  for (const totals of isRecent ? [all, recent] : [all]) include(totals, bill, lines, model && modelName(model));
}

/** Prices transcripts with and without shunt, one at a time. It writes nothing. */
export async function replay(
  files: readonly TranscriptFile[],
  settings: Settings,
  onRead: (bytes: number) => void = () => undefined,
): Promise<Replayed> {
  const replayed: Replayed = { all: emptyTotals(), recent: emptyTotals(), tally: emptyTally(), unreadable: [] };
  const { tally } = replayed;
  const isFirstSight = sightings();
  const run: Run = {
    // The question is what shunt would do, so it is on. No worker is called.
    settings: { ...settings, disabled: false, dry_run: false, summaries: 'off' },
    tally,
    isFirstSight(request, row) {
      const isFirst = isFirstSight(request, row);
      if (!isFirst) tally.copiedRequests++;
      return isFirst;
    },
  };
  for (const { path } of files) {
    try {
      for (const conversation of await replayFile(path, run, onRead)) close(conversation, replayed);
    } catch (error) {
      if (!(error as NodeJS.ErrnoException).syscall) throw error;
      replayed.unreadable.push((error as Error).message);
    }
  }
  return replayed;
}
