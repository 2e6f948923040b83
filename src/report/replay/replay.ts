// Prices recorded transcripts with and without shunt, one at a time. It writes nothing.
import { increase, largestFirst } from '../../base/sums.ts';
import type { Settings } from '../../config/settings.ts';
import { hasDenseTokens, modelName } from '../../cost/prices.ts';
import { addBill, billOf, emptyBill, usdOf } from '../../cost/request.ts';
import { type Advice, Adviser } from './advice.ts';
import type { Contexts, ReplayedConversation, ReplayState } from './conversation.ts';
import { emptyTally, type Figures, ReplayTotals, type Tally } from './totals.ts';
import { replayFile, sightings, type TranscriptFile } from './transcripts.ts';

type Counts = { [Key in keyof Tally]: Tally[Key] extends number ? number : Record<string, number> };

/** What `shunt replay --json` prints. */
export interface ReplayReport extends Figures, Counts, Pick<Settings, 'mode' | 'shed'> {
  /** Conversations that spent most on models with the denser tokeniser. */
  recentModels: Figures;
  advice: Advice[];
  /** Only where a single conversation was replayed. */
  contexts?: Contexts | undefined;
  /** Files that could not be read, each with the cause. */
  unreadable: string[];
  /** Files that there was no time for. */
  filesLeft: number;
}

export interface ReplayOptions {
  /** Gets about the size of each row. */
  onRead?: (bytes: number) => void;
  /** No file is begun after this time, by `performance.now()`. */
  endAtMs?: number;
}

const sortedRecord = (counts: Map<string, number>): Record<string, number> => Object.fromEntries(largestFirst(counts));

export async function replay(
  files: readonly TranscriptFile[],
  settings: Settings,
  { onRead = () => undefined, endAtMs = Infinity }: ReplayOptions = {},
): Promise<ReplayReport> {
  const [all, recent, tally, adviser] = [new ReplayTotals(), new ReplayTotals(), emptyTally(), new Adviser()];
  // The question is what shunt would do, so it is on. No worker is called.
  const on: Settings = { ...settings, disabled: false, dry_run: false, summaries: 'off' };
  const state: ReplayState = { settings: on, tally, adviser, isFirstSight: sightings(tally) };
  const unreadable: string[] = [];
  let contexts: Contexts | undefined;
  let filesLeft = files.length;

  function add(conversation: ReplayedConversation): void {
    conversation.close();
    const bill = emptyBill();
    const usdByModel = new Map<string, number>();
    for (const request of conversation.requests) {
      const billed = billOf(request);
      if (billed) {
        addBill(bill, billed);
        increase(usdByModel, request.model, usdOf(billed));
      } else increase(tally.unknownModels, request.model);
    }
    tally.requests += conversation.requests.length;
    contexts = conversation.contexts;
    const [model] = Object.keys(sortedRecord(usdByModel));
    for (const totals of hasDenseTokens(model) ? [all, recent] : [all]) {
      totals.add(conversation, bill, model && modelName(model));
    }
  }

  for (const { path } of files) {
    if (performance.now() > endAtMs) break;
    filesLeft--;
    try {
      for (const each of await replayFile(path, state, onRead)) if (each.requests.length > 0) add(each);
    } catch (error) {
      if (!(error as NodeJS.ErrnoException).syscall) throw error;
      unreadable.push((error as Error).message);
    }
  }
  const figures = all.figures();
  return {
    mode: settings.mode,
    shed: settings.shed,
    ...figures,
    recentModels: recent.figures(),
    advice: adviser.advice(),
    ...tally,
    unknownModels: sortedRecord(tally.unknownModels),
    resultBytes: sortedRecord(tally.resultBytes),
    largeOutputBytes: sortedRecord(tally.largeOutputBytes),
    contexts: figures.transcripts === 1 ? contexts : undefined,
    unreadable,
    filesLeft,
  };
}
