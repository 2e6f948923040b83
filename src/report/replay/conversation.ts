// Follows one recorded conversation, row by row, through every scenario at once.

import type { Fields } from '../../base/fields.ts';
import { increase } from '../../base/sums.ts';
import { byteLength } from '../../base/text.ts';
import type { Settings } from '../../config/settings.ts';
import { writtenText } from '../../conversation/call.ts';
import { cacheAt } from '../../cost/cache.ts';
import { SMALL_WINDOW_TOKENS, USUAL_WINDOW_TOKENS } from '../../cost/host.ts';
import { toolName } from '../../cost/meter.ts';
import { billOf, type Request } from '../../cost/request.ts';
import { EXPECTED, PESSIMISTIC } from '../../cost/terms.ts';
import { announcedIn } from '../../levers/lean/tools.ts';
import { CARRY_MAX_BYTES } from '../../levers/shed/prune.ts';
import { type CallEvent, ConversationReader, messageOf } from '../../transcript/claude-rows.ts';
import { HOST_TEXT } from '../../transcript/history.ts';
import { addCarried, Contents, emptyCarried } from '../contents.ts';
import { type Adviser, PromptListings } from './advice.ts';
import { type NewCall, type ReplayStep, Scenario } from './scenario.ts';
import { emptyTally, type Tally } from './totals.ts';
import { Views } from './views.ts';

/** No context holds more, so past either a compaction went unrecorded. They bound replay's time and memory. */
const MAX_HELD = { calls: 5_000, bytes: 16 * 1024 * 1024 };
/** The carry's index of the archive. */
const CARRY_INDEX_BYTES = 1_500;

/** What all the conversations of one replay share. */
export interface ReplayState {
  settings: Settings;
  tally: Tally;
  adviser: Adviser;
  /** Whether no transcript so far has had this request. */
  isFirstSight(request: Request, row: Fields): boolean;
}

/** The context of each request. */
export type Contexts = Record<'recorded' | 'window' | 'shunt', number[]>;

export class ReplayedConversation {
  /** The requests that are this conversation's own. */
  readonly requests: Request[] = [];
  readonly carried = emptyCarried();
  readonly contexts: Contexts = { recorded: [], window: [], shunt: [] };
  readonly scenarios;
  readonly #withShunt: Scenario[];
  readonly #all: Scenario[];
  readonly #reader = new ConversationReader();
  readonly #contents = new Contents();
  readonly #listings = new PromptListings();
  #views: Views;
  /** Replay's own, or one that nobody reads while the history is another transcript's. */
  #tally: Tally;
  #cwd = '/';
  #index = 0;
  #latest: Request | undefined;
  #wordsBytes = 0;
  #hasRareTools = true;
  #held = { calls: 0, bytes: 0 };
  /** Since the latest request. */
  #calls: NewCall[] = [];
  #promptAtMs: number | undefined;

  constructor(
    private readonly state: ReplayState,
    private readonly isSubagent: boolean,
  ) {
    const { settings } = state;
    this.#views = new Views(settings);
    this.#tally = state.tally;
    const terms = EXPECTED;
    const today = { windowTokens: USUAL_WINDOW_TOKENS, summarisesWhenIdle: !isSubagent };
    const withShunt = {
      shunt: new Scenario({ terms, settings }, (calls) => this.#views.noteShed(calls, this.#cwd)),
      pessimistic: new Scenario({ terms: PESSIMISTIC, settings }),
      shuntToday: new Scenario({ terms, settings, host: today }),
      ...(settings.shed === 'ask' && {
        offersTaken: new Scenario({ terms, settings: { ...settings, shed: 'cold' } }),
        offersTakenPessimistic: new Scenario({ terms: PESSIMISTIC, settings: { ...settings, shed: 'cold' } }),
      }),
    };
    this.scenarios = {
      ...withShunt,
      today: new Scenario({ terms, host: today }),
      window: new Scenario({ terms, host: { windowTokens: SMALL_WINDOW_TOKENS, summarisesWhenIdle: false } }),
    };
    this.#withShunt = Object.values(withShunt);
    this.#all = Object.values(this.scenarios);
  }

  get #carryBytes(): number {
    return Math.min(this.#wordsBytes, CARRY_MAX_BYTES) + CARRY_INDEX_BYTES;
  }

  async take(row: Fields): Promise<void> {
    if (typeof row.cwd === 'string') this.#cwd = row.cwd;
    for (const event of this.#reader.read(row)) {
      if (event.type === 'request') this.#request(event.request, row);
      else if (event.type === 'call') await this.#call(event);
      else if (event.type === 'prompt') this.#prompt(event.text, event.atMs);
      else if (event.type === 'attachment') this.#attachment(event.attachment, row);
      else this.#compact();
    }
    const message = messageOf(row);
    if (message) this.#views.addMessage(message);
  }

  close(): void {
    this.#listings.close(this.state.adviser.listedUsd);
  }

  #compact(): void {
    for (const scenario of this.#all) scenario.compact(this.#carryBytes);
    this.#contents.compact();
    this.close();
    this.#views = new Views(this.state.settings);
    this.#latest = undefined;
    this.#calls = [];
    this.#held = { calls: 0, bytes: 0 };
  }

  #prompt(text: string, atMs: number): void {
    this.#promptAtMs = atMs;
    if (!HOST_TEXT.test(text)) this.#wordsBytes += byteLength(text);
    this.#contents.addPrompt(text);
    this.state.adviser.notePrompt(text);
  }

  #attachment(attachment: Fields, { rendered }: Fields): void {
    // What the user types in the middle of a turn.
    const typed = attachment.type === 'queued_command' && (attachment.prompt ?? attachment.content);
    if (typeof typed === 'string' && !HOST_TEXT.test(typed)) this.#wordsBytes += byteLength(typed);
    // shunt ran in this conversation, and had deferred them already.
    if (announcedIn(JSON.stringify(rendered ?? '')).length > 0) this.#hasRareTools = false;
    this.#listings.add(attachment);
  }

  #request(request: Request, row: Fields): void {
    const [before, promptAtMs] = [this.#latest, this.#promptAtMs];
    const isCounted = this.state.isFirstSight(request, row);
    const isBetweenPrompts = promptAtMs !== undefined && !this.isSubagent;
    const step: ReplayStep = {
      request,
      index: this.#index++,
      before,
      growth: this.#contents.request(request),
      calls: this.#calls,
      isBetweenPrompts,
      isCold: isBetweenPrompts && cacheAt(promptAtMs, before).isCold,
      idleMs: promptAtMs && before ? promptAtMs - before.endedAtMs : 0,
      carryBytes: this.#carryBytes,
      hasRareTools: this.#hasRareTools,
      isCounted,
    };
    for (const scenario of this.#all) scenario.step(step);
    [this.#latest, this.#promptAtMs, this.#calls] = [request, undefined, []];
    this.#tally = isCounted ? this.state.tally : emptyTally();
    if (!isCounted) return;

    this.requests.push(request);
    this.contexts.recorded.push(request.contextTokens);
    for (const name of ['window', 'shunt'] as const) {
      this.contexts[name].push(Math.round(this.scenarios[name].meter.contextTokens));
    }
    const bill = billOf(request);
    if (bill)
      addCarried(this.carried, bill, { request, before, held: this.#contents.tokens, fresh: step.growth.fresh });
    this.#listings.request(request);
    if (!this.isSubagent) this.state.adviser.noteRequest(request, before);
  }

  async #call({ call, request, isText, isFinished }: CallEvent): Promise<void> {
    const tally = this.#tally;
    increase(tally.resultBytes, toolName(call.tool), byteLength(call.text));
    this.#held.bytes += call.text.length + writtenText(call.input).length;
    if (++this.#held.calls > MAX_HELD.calls || this.#held.bytes > MAX_HELD.bytes) this.#compact();
    this.#contents.addCall(call);
    this.state.adviser.noteCall(call);
    if (!call.isError) this.#views.noteEdit(call, tally);

    const { contextTokens } = this.scenarios.shunt.meter;
    const context = { cwd: this.#cwd, model: this.#latest?.model, contextTokens, tally };
    const replacement = isFinished && isText ? await this.#views.replace(call, context) : undefined;
    if (replacement) for (const scenario of this.#withShunt) scenario.chargeFor(replacement);
    const text = replacement?.text ?? call.text;
    this.#calls.push({
      call: { ...call, text, request, canRebuildResult: isText, canRebuildInput: true },
      replacement,
    });
  }
}
