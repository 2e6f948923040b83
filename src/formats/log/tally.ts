import type { Profile } from './numbers.ts';

/** How often some text has been seen, and where first. */
export interface Sightings {
  firstLine: number;
  count: number;
  /** Of a shape, the numbers of its first line and, once it repeats, of the rest. */
  firstNumbers?: number[];
  profile?: Profile | undefined;
}

const MAX_KEYS = 10_000;

/** A slice keeps alive the whole text that it was cut from; a copy does not. */
export const copyOf = (text: string): string => Buffer.from(text, 'utf16le').toString('utf16le');

/** Counts texts in bounded memory. When full it forgets the rarest, so it never counts too many. */
export function createTally(): (key: string, line: number) => Sightings {
  const counts = new Map<string, Sightings>();
  return (key, line) => {
    let seen = counts.get(key);
    if (!seen) {
      if (counts.size >= MAX_KEYS) {
        for (const [old, { count }] of counts) if (count === 1) counts.delete(old);
        if (counts.size > MAX_KEYS / 2) counts.clear();
      }
      seen = { firstLine: line, count: 0 };
      counts.set(copyOf(key), seen);
    }
    seen.count++;
    return seen;
  };
}
