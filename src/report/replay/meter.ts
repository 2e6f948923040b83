import type { Price } from '../../cost/prices.ts';
import { EXPECTED, PESSIMISTIC, type Terms } from '../../cost/terms.ts';

/** `offer` is a shed under `shed=ask`, which is no part of the net figure. */
export type Lever = 'condense' | 'redirect' | 'shed' | 'offer' | 'standing';

/** An amount on the expected terms and on the pessimistic ones. */
export interface Both {
  expected: number;
  pessimistic: number;
}

export const onBoth = (amount: (terms: Terms) => number): Both => ({
  expected: amount(EXPECTED),
  pessimistic: amount(PESSIMISTIC),
});

export function addTo(sum: Both, { expected, pessimistic }: Both, factor = 1): void {
  sum.expected += expected * factor;
  sum.pessimistic += pessimistic * factor;
}

/** What one lever did to one tool's results. */
export interface Line {
  lever: Lever;
  tool: string;
  count: number;
  netUsd: Both;
}

interface Account extends Line {
  /** Kept out, and spared the cache write of the next request. */
  freshBytes: Both;
  /** Kept out, and spared the cache read of every request. */
  heldBytes: Both;
}

/** One thing that shunt would have done. Text that it adds has a negative size. */
export interface Effect {
  lever: Lever;
  tool: string;
  count?: number;
  freshBytes?: (terms: Terms) => number;
  heldBytes?: (terms: Terms) => number;
  costUsd?: (terms: Terms) => number;
}

const zero = (): Both => ({ expected: 0, pessimistic: 0 });

/** The running difference between one conversation as recorded and the same with shunt. */
export class Meter {
  readonly #accounts = new Map<string, Account>();
  /** False during history that another transcript has counted, or on a model with no price. Sizes still add up. */
  isCounting = true;

  get lines(): Line[] {
    return [...this.#accounts.values()];
  }

  /** How much smaller the context is with shunt. */
  keptOutBytes(isOfferTaken = false): number {
    let bytes = 0;
    for (const { lever, freshBytes, heldBytes } of this.#accounts.values()) {
      if (lever !== 'offer' || isOfferTaken) bytes += freshBytes.expected + heldBytes.expected;
    }
    return bytes;
  }

  book({ lever, tool, count = 0, freshBytes, heldBytes, costUsd }: Effect): void {
    const key = `${lever} ${tool}`;
    const fresh = { lever, tool, count: 0, netUsd: zero(), freshBytes: zero(), heldBytes: zero() };
    const account = this.#accounts.get(key) ?? fresh;
    this.#accounts.set(key, account);
    if (freshBytes) addTo(account.freshBytes, onBoth(freshBytes));
    if (heldBytes) addTo(account.heldBytes, onBoth(heldBytes));
    if (!this.isCounting) return;
    account.count += count;
    if (costUsd) addTo(account.netUsd, onBoth(costUsd), -1);
  }

  request({ cacheWrite, cacheRead, bytesPerToken }: Price): void {
    for (const account of this.#accounts.values()) {
      if (this.isCounting) {
        addTo(account.netUsd, account.freshBytes, cacheWrite / bytesPerToken / 1e6);
        addTo(account.netUsd, account.heldBytes, cacheRead / bytesPerToken / 1e6);
      }
      addTo(account.heldBytes, account.freshBytes);
      account.freshBytes = zero();
    }
  }

  /** The recorded context fell to this share of its size without a compaction, as after a rewind. */
  shrink(share: number): void {
    for (const { lever, heldBytes } of this.#accounts.values()) {
      if (lever !== 'standing') addTo(heldBytes, heldBytes, share - 1);
    }
  }

  /** After a compaction the context is the same with shunt and without, but for the standing text. */
  compact(): void {
    for (const account of this.#accounts.values()) {
      if (account.lever !== 'standing') Object.assign(account, { freshBytes: zero(), heldBytes: zero() });
    }
  }
}
