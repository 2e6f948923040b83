/** List prices in dollars for a million tokens, and how densely the model's tokeniser packs tool results. */
export interface Price {
  input: number;
  output: number;
  cacheRead: number;
  /** With the five-minute cache. */
  cacheWrite: number;
  bytesPerToken: number;
}

const price = (input: number, output: number, cacheRead: number, bytesPerToken: number): Price => ({
  input,
  output,
  cacheRead,
  cacheWrite: input * 1.25,
  bytesPerToken,
});

/** Stands in where a decision must be made for an unknown model. Only its ratios matter there. */
export const ASSUMED_PRICE = price(4, 20, 0.2, 2.2);

const PRICES: Record<string, Price> = {
  'claude-fable-5-2': price(8, 40, 0.2, 2.2),
  'claude-opus-5-6': ASSUMED_PRICE,
  'claude-sonnet-5-6': price(2, 10, 0.1, 2.2),
  'claude-haiku-5-5': price(0.1, 0.5, 0.01, 2.2),
  'claude-opus-4-6': price(5, 25, 0.5, 3),
};

/** A model's prices, whatever date, provider prefix or `[1m]` its id carries; nothing for an unknown model. */
export function priceOf(model: string | undefined): Price | undefined {
  return PRICES[model?.match(/claude-[a-z]+(?:-\d{1,2}(?!\d))+/)?.[0] ?? ''];
}
