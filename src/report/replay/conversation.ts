import type { Fields } from '../../base/fields.ts';
import { byteLength } from '../../base/text.ts';
import type { Settings } from '../../config/settings.ts';
import { type Call, writtenText } from '../../conversation/call.ts';
import { emptyMemory } from '../../conversation/memory.ts';
import { keepMessage, type Message, recentOf } from '../../conversation/recent.ts';
import { cacheAt } from '../../cost/cache.ts';
import { ASSUMED_PRICE, priceOf } from '../../cost/prices.ts';
import type { Request } from '../../cost/request.ts';
import { STANDING_BYTES } from '../../cost/terms.ts';
import { type CallEvent, ConversationReader, messageOf } from '../../transcript/claude-rows.ts';
import { isShunts } from '../../transcript/result-frame.ts';
import { condense, type Mapped, noteEdit } from './condensing.ts';
import { type Line, Meter } from './meter.ts';
import { redirect } from './redirecting.ts';
import { emptyPast, noteCall, shed } from './shedding.ts';
import type { Replaced, Stage } from './stage.ts';
import { emptyTally, increase, type Tally, toolName } from './tally.ts';

/** A context that falls below this share of itself lost more than a turn's thinking. */
const STEADY_SHARE = 0.9;
/** No context holds more, so past either a compaction went unrecorded. They bound replay's time and memory. */
const MAX_HELD = { calls: 5_000, bytes: 16 * 1024 * 1024 };

/** What all the conversations of one replay share. */
export interface Run {
  settings: Settings;
  tally: Tally;
  /** Whether no transcript so far has had this request. */
  isFirstSight(request: Request, row: Fields): boolean;
}

/** Follows one conversation's rows, as shunt would have met them. */
export class Conversation {
  /** The requests that are this conversation's own, by id. */
  readonly requests = new Map<string, Request>();
  readonly #copiedIds = new Set<string>();
  readonly #stage: Stage;
  readonly #reader = new ConversationReader();
  #messages: Message[] = [];
  #mapped: Mapped = new Map();
  #past = emptyPast();
  #held = { calls: 0, bytes: 0 };
  #last: Request | undefined;
  #promptAtMs: number | undefined;

  constructor(
    private readonly run: Run,
    private readonly isSubagent: boolean,
  ) {
    const { settings, tally } = run;
    const meter = new Meter();
    this.#stage = { settings, tally, meter, cwd: '/', memory: emptyMemory(), price: ASSUMED_PRICE, recordedTokens: 0 };
    meter.book({ lever: 'standing', tool: 'prompt text', freshBytes: () => -STANDING_BYTES });
  }

  get lines(): Line[] {
    return this.#stage.meter.lines;
  }

  get #requestCount(): number {
    return this.requests.size + this.#copiedIds.size;
  }

  /** A subagent gets no prompts to shed between. */
  get #mayShed(): boolean {
    return !this.isSubagent && this.run.settings.shed !== 'off';
  }

  async take(row: Fields): Promise<void> {
    if (typeof row.cwd === 'string') this.#stage.cwd = row.cwd;
    for (const event of this.#reader.read(row)) {
      if (event.type === 'compaction') this.#compact();
      else if (event.type === 'request') this.#request(event.request, row);
      else if (event.type === 'call') await this.#result(event);
      else this.#promptAtMs = event.atMs;
    }
    const message = messageOf(row);
    if (message) keepMessage(this.#messages, message);
  }

  #compact(): void {
    this.#stage.meter.compact();
    Object.assign(this.#stage, { memory: emptyMemory(), recordedTokens: 0 });
    this.#messages = [];
    this.#mapped = new Map();
    this.#past = emptyPast();
    this.#held = { calls: 0, bytes: 0 };
  }

  #request(request: Request, row: Fields): void {
    const stage = this.#stage;
    const last = this.#last;
    const isOwn = this.run.isFirstSight(request, row);
    const price = priceOf(request.model, request);
    stage.model = request.model;
    stage.price = price ?? ASSUMED_PRICE;
    stage.meter.isCounting = isOwn && price !== undefined;
    stage.tally = isOwn ? this.run.tally : emptyTally();

    const share = request.contextTokens / stage.recordedTokens;
    if (share < STEADY_SHARE) stage.meter.shrink(share);
    stage.recordedTokens = request.contextTokens;
    if (last && this.#promptAtMs !== undefined && this.#mayShed) {
      const { isCold } = cacheAt(this.#promptAtMs, last);
      shed(this.#past, { isCold, requestCount: this.#requestCount, next: request }, stage);
    }
    stage.meter.request(stage.price);

    if (isOwn) this.requests.set(request.id, request);
    else this.#copiedIds.add(request.id);
    this.#last = request;
    this.#promptAtMs = undefined;
  }

  async #result({ call, request, isText, isFinished }: CallEvent): Promise<void> {
    const stage = this.#stage;
    increase(stage.tally.resultBytes, toolName(call.tool), byteLength(call.text));
    this.#held.bytes += call.text.length + writtenText(call.input).length;
    if (++this.#held.calls > MAX_HELD.calls || this.#held.bytes > MAX_HELD.bytes) this.#compact();
    if (!call.isError) noteEdit(call, this.#mapped, stage);
    const replaced = isFinished && isText ? await this.#replace(call) : undefined;
    if (this.#mayShed) noteCall(this.#past, { call, replaced, request, canRebuildResult: isText }, stage);
  }

  async #replace(call: Call): Promise<Replaced | undefined> {
    const stage = this.#stage;
    if (isShunts(call.text)) stage.tally.shuntedResults++;
    else if (call.text.startsWith('<persisted-output>')) stage.tally.previews++;
    else {
      try {
        if (stage.settings.mode === 'redirect') return await redirect(call, stage);
        return await condense(call, stage, { mapped: this.#mapped, recent: () => recentOf(this.#messages) });
      } catch {
        stage.tally.faults++;
      }
    }
    return undefined;
  }
}
