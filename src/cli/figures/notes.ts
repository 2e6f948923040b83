import { loadOwnPrices, pricesPath } from '../../cost/own-prices.ts';
import { label } from './style.ts';

/** What the reader must know of prices: which models have none, and what is wrong in their own file. */
export function priceNotes(unknownModels: readonly string[]): string[] {
  const names = unknownModels.map((model) => label(model, 60)).join(', ');
  const unknown = `Unknown price, so left out of the dollars: ${names}. Prices can be added in ${pricesPath(process.env)}`;
  return [...(unknownModels.length > 0 ? [unknown] : []), ...loadOwnPrices().problems];
}
