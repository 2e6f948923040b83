// Adds up replayed conversations, and turns the sums into the figures that replay prints.
import { increase, percentOf, sum, valueFor } from '../../base/sums.ts';
import type { ChargeLine, Lever } from '../../cost/meter.ts';
import { addBill, type Bill, emptyBill, usdOf } from '../../cost/request.ts';
import { type BillByPart, emptyCarried } from '../contents.ts';
import type { ReplayedConversation } from './conversation.ts';

/** A saving, and its share of the bill. A loss is negative. */
export interface Share {
  netUsd: number;
  netSavingPercent: number;
}

export interface Saving extends Share {
  pessimisticUsd: number;
  pessimisticSavingPercent: number;
}

export interface Figures extends Saving {
  /** Conversations with a request of their own. Each subagent's is one. */
  transcripts: number;
  baselineUsd: number;
  withShuntUsd: number;
  cheaperTranscripts: number;
  /** By over 2%, and by over 5%. */
  dearerTranscripts: number;
  pessimisticDearerTranscripts: number;
  muchDearerTranscripts: number;
  worstLossPercent: number;
  models: string[];
  bill: Bill;
  /** The same bill by what it paid for. */
  carried: BillByPart;
  levers: (Saving & { lever: Lever; tools: (Saving & { tool: string; count: number })[] })[];
  /** Prunes and summaries. Under `shed=ask`, the offers. */
  sheds: number;
  summaries: number;
  shedBytes: number;
  shedInputBytes: number;
  /** The host's 200k window in place of shunt. */
  window: Share & { summaries: number };
  /** Against the bill that today's host would have run up by its own summaries. */
  todaysHost: Share & { baselineUsd: number; windowSavingPercent: number };
  /** With cache reads left out of both bills. */
  freeReads: Share;
  /** Under `shed=ask`: what taking every offer would add. It is no part of `netUsd`. */
  offers?: Saving | undefined;
}

const LEVERS: Lever[] = ['shed', 'lean', 'condense', 'redirect', 'standing'];

type ScenarioName = keyof ReplayedConversation['scenarios'];
type LineSums = ChargeLine & { count: number; netUsd: number; pessimisticUsd: number };

const shareOf = (netUsd: number, wholeUsd: number): Share => ({
  netUsd,
  netSavingPercent: percentOf(netUsd, wholeUsd),
});

export class ReplayTotals {
  readonly #bill = emptyBill();
  readonly #carried = emptyCarried();
  readonly #lines = new Map<string, LineSums>();
  readonly #models = new Set<string>();
  readonly #netUsd = new Map<string, number>();
  /** For each conversation, the share that shunt adds to its bill. */
  readonly #losses: { expected: number; pessimistic: number }[] = [];
  readonly #sums = { sheds: 0, summaries: 0, shedBytes: 0, shedInputBytes: 0, windowSummaries: 0, readUsd: 0 };

  add({ scenarios, carried }: ReplayedConversation, bill: Bill, model: string | undefined): void {
    const { shunt, pessimistic, window, offersTaken = shunt } = scenarios;
    if (model) this.#models.add(model);
    addBill(this.#bill, bill);
    for (const part of Object.keys(carried) as (keyof BillByPart)[]) this.#carried[part] += carried[part];
    for (const [name, { netUsd }] of Object.entries(scenarios)) increase(this.#netUsd, name, netUsd);
    for (const [key, { lever, tool }] of new Map([...shunt.lines, ...pessimistic.lines])) {
      const line = valueFor(this.#lines, key, () => ({ lever, tool, count: 0, netUsd: 0, pessimisticUsd: 0 }));
      line.count += shunt.lines.get(key)?.count ?? 0;
      line.netUsd += shunt.lines.get(key)?.netUsd ?? 0;
      line.pessimisticUsd += pessimistic.lines.get(key)?.netUsd ?? 0;
    }
    const lossOf = (netUsd: number): number => percentOf(-netUsd, usdOf(bill));
    this.#losses.push({ expected: lossOf(shunt.netUsd), pessimistic: lossOf(pessimistic.netUsd) });
    const sums = this.#sums;
    sums.sheds += sum(offersTaken.lines.values(), ({ lever, count }) => (lever === 'shed' ? count : 0));
    sums.summaries += shunt.summaries;
    sums.shedBytes += offersTaken.prunedBytes;
    sums.shedInputBytes += offersTaken.prunedInputBytes;
    sums.windowSummaries += window.summaries;
    sums.readUsd += shunt.readUsd;
  }

  figures(): Figures {
    const [bill, losses] = [this.#bill, this.#losses];
    const { windowSummaries, readUsd, ...sheds } = this.#sums;
    const baselineUsd = usdOf(bill);
    const net = (name: ScenarioName): number => this.#netUsd.get(name) ?? 0;
    const saving = (netUsd: number, pessimisticUsd: number): Saving => ({
      ...shareOf(netUsd, baselineUsd),
      pessimisticUsd,
      pessimisticSavingPercent: percentOf(pessimisticUsd, baselineUsd),
    });
    const savingOf = (lines: LineSums[]): Saving =>
      saving(
        sum(lines, (line) => line.netUsd),
        sum(lines, (line) => line.pessimisticUsd),
      );
    const lines = [...this.#lines.values()].sort((first, second) => second.netUsd - first.netUsd);
    const todayUsd = baselineUsd - net('today');
    return {
      transcripts: losses.length,
      baselineUsd,
      withShuntUsd: baselineUsd - net('shunt'),
      ...saving(net('shunt'), net('pessimistic')),
      cheaperTranscripts: losses.filter(({ expected }) => expected < 0).length,
      dearerTranscripts: losses.filter(({ expected }) => expected > 2).length,
      pessimisticDearerTranscripts: losses.filter(({ pessimistic }) => pessimistic > 2).length,
      muchDearerTranscripts: losses.filter(({ expected }) => expected > 5).length,
      worstLossPercent: losses.reduce((worst, { expected }) => Math.max(worst, expected), 0),
      models: [...this.#models].sort(),
      bill,
      carried: { ...this.#carried, output: bill.outputUsd },
      levers: LEVERS.flatMap((lever) => {
        const own = lines.filter((line) => line.lever === lever);
        const tools = own.map((line) => ({ tool: line.tool, count: line.count, ...savingOf([line]) }));
        return own.length > 0 ? { lever, ...savingOf(own), tools } : [];
      }),
      ...sheds,
      window: { ...shareOf(net('window'), baselineUsd), summaries: windowSummaries },
      todaysHost: {
        baselineUsd: todayUsd,
        ...shareOf(net('shuntToday') - net('today'), todayUsd),
        windowSavingPercent: percentOf(net('window') - net('today'), todayUsd),
      },
      freeReads: shareOf(net('shunt') - readUsd, baselineUsd - bill.cacheReadUsd),
      offers: this.#netUsd.has('offersTaken')
        ? saving(net('offersTaken') - net('shunt'), net('offersTakenPessimistic') - net('pessimistic'))
        : undefined,
    };
  }
}

/** What replay counts besides money, over all conversations. */
export const emptyTally = () => ({
  requests: 0,
  /** Rows that are torn, overlong or not objects, and rows of a kind that replay has no use for. */
  tornRows: 0,
  otherRows: 0,
  /** Requests that a resumed or forked transcript repeats from another. */
  copiedRequests: 0,
  /** Results that already are shunt's views or stubs. */
  shuntedResults: 0,
  /** Outputs of which the host showed only a preview. */
  previews: 0,
  /** Results on which the decision threw. They pass, as in a hook. */
  faults: 0,
  /** Requests by model, for models with no price. */
  unknownModels: new Map<string, number>(),
  /** Bytes of all results, by tool. */
  resultBytes: new Map<string, number>(),
  /** Bytes of large Bash and Grep results, by the format of their view or the reason they passed. */
  largeOutputBytes: new Map<string, number>(),
  /** Results that were replaced: their size, and that of what took their place. */
  replacedBytes: 0,
  shownBytes: 0,
  /** Edits of mapped text with no Read since, and those whose text the map had open. */
  editsAfterMap: 0,
  editsAlreadyOpen: 0,
});

export type Tally = ReturnType<typeof emptyTally>;
