// The user's own prices, from prices.json beside the settings file.
import { dirname, join } from 'node:path';
import { configPath, type Environment, readConfig } from '../config/settings.ts';
import { DENSE, type Listing, listing } from './price-list.ts';

export const pricesPath = (env: Environment): string => join(dirname(configPath(env)), 'prices.json');

export interface OwnPrices {
  listings: [model: string, listing: Listing][];
  /** What was left out, each with its fix. */
  problems: string[];
}

const KEYS = ['input', 'output', 'cache_read', 'cache_write', 'cache_write_1h', 'bytes_per_token'];

function parseListing(entry: unknown): Listing | string {
  const given = new Map<string, number>();
  for (const [key, value] of Object.entries(typeof entry === 'object' && entry ? entry : {})) {
    if (!KEYS.includes(key.toLowerCase())) return `"${key}" is none of ${KEYS.join(', ')}`;
    if (!Number.isFinite(value) || value < 0) return `"${key}" is not a number of 0 or more`;
    given.set(key.toLowerCase(), value);
  }
  const [input, output, cacheRead, cacheWrite, cacheWriteHour, bytesPerToken = DENSE] = KEYS.map((key) =>
    given.get(key),
  );
  if (input === undefined || output === undefined) return 'it needs "input" and "output"';
  if (bytesPerToken < 1) return '"bytes_per_token" is under 1';
  const usual = listing(input, output, cacheRead ?? input / 10, bytesPerToken);
  return {
    ...usual,
    cacheWrite: cacheWrite ?? usual.cacheWrite,
    cacheWriteHour: cacheWriteHour ?? usual.cacheWriteHour,
  };
}

/** The user's own prices. Never throws: what is wrong is left out and named. */
export function loadOwnPrices(env: Environment = process.env): OwnPrices {
  const path = pricesPath(env);
  const own: OwnPrices = { listings: [], problems: [] };
  try {
    for (const [model, entry] of Object.entries(readConfig(path))) {
      const parsed = parseListing(entry);
      if (typeof parsed === 'string') own.problems.push(`"${model}" in ${path} is ignored: ${parsed}.`);
      else own.listings.push([model, parsed]);
    }
  } catch (error) {
    own.problems.push(`${path} is ignored: ${(error as Error).message}. Mend or delete it.`);
  }
  return own;
}
