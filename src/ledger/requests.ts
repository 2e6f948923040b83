import { type Fields, fieldsOf } from '../hosts/claude/filter.ts';
import { type Price, priceOf } from './prices.ts';

/** A model request, as one of its rows in a transcript tells of it. */
export interface Request {
  /** The same in all its rows. */
  id: string;
  model: string;
  inputTokens: number;
  outputTokens: number;
  cacheReadTokens: number;
  cacheWriteTokens: number;
  /** The share of `cacheWriteTokens` that went to the one-hour cache. */
  hourWriteTokens: number;
  contextTokens: number;
  isFast: boolean;
}

const countOf = (value: unknown): number =>
  typeof value === 'number' && value > 0 && value <= Number.MAX_SAFE_INTEGER ? value : 0;

/** Nothing for a row that was not billed, such as the host's own message or one written again after a shed. */
export function requestOf(row: Fields): Request | undefined {
  if (row.type !== 'assistant') return undefined;
  const { id = row.requestId ?? row.uuid, model, usage: given } = fieldsOf(row.message);
  const usage = fieldsOf(given);
  const inputTokens = countOf(usage.input_tokens);
  const cacheReadTokens = countOf(usage.cache_read_input_tokens);
  const cacheWriteTokens = countOf(usage.cache_creation_input_tokens);
  const contextTokens = inputTokens + cacheReadTokens + cacheWriteTokens;
  if (contextTokens === 0) return undefined;
  return {
    id: typeof id === 'string' ? id : `${timeOf(row)} ${contextTokens}`,
    model: typeof model === 'string' ? model : 'unnamed',
    inputTokens,
    outputTokens: countOf(usage.output_tokens),
    cacheReadTokens,
    cacheWriteTokens,
    hourWriteTokens: Math.min(cacheWriteTokens, countOf(fieldsOf(usage.cache_creation).ephemeral_1h_input_tokens)),
    contextTokens,
    isFast: usage.speed === 'fast',
  };
}

/** NaN for a row without a time, which no comparison takes for a long gap. */
export const timeOf = ({ timestamp }: Fields): number =>
  typeof timestamp === 'string' ? Date.parse(timestamp) : Number.NaN;

/** A summary, a shed, or the host's clearing of old results. */
export const isCompaction = ({ type, subtype }: Fields): boolean =>
  type === 'system' && (subtype === 'compact_boundary' || subtype === 'microcompact_boundary');

/** A request that writes nothing does not tell which cache it uses, so the one before it does. */
export const usesHourCache = ({ cacheWriteTokens, hourWriteTokens }: Request, before: boolean): boolean =>
  cacheWriteTokens > 0 ? hourWriteTokens > cacheWriteTokens / 2 : before;

/** Whether a result is shunt's own view, refusal or stub. A line number or the host's notice may lead it. */
export const isShunts = (text: string): boolean =>
  /^(?:<persisted-output>\n.*\n\n(?:Preview.*\n)?|(?:Error: )?Exit code -?\d+\n|.{0,40}?)\[shunt\] /.test(
    text.slice(0, 1000),
  );

export interface Bill {
  inputUsd: number;
  outputUsd: number;
  cacheReadUsd: number;
  cacheWriteUsd: number;
}

export const emptyBill = (): Bill => ({ inputUsd: 0, outputUsd: 0, cacheReadUsd: 0, cacheWriteUsd: 0 });

/** A request's recorded usage at list prices; nothing for an unknown model. */
export function billOf(request: Request): Bill | undefined {
  const price: Price | undefined = priceOf(request.model, request);
  if (!price) return undefined;
  const { inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens, hourWriteTokens } = request;
  return {
    inputUsd: (inputTokens * price.input) / 1e6,
    outputUsd: (outputTokens * price.output) / 1e6,
    cacheReadUsd: (cacheReadTokens * price.cacheRead) / 1e6,
    cacheWriteUsd:
      ((cacheWriteTokens - hourWriteTokens) * price.cacheWrite + hourWriteTokens * price.cacheWriteHour) / 1e6,
  };
}
