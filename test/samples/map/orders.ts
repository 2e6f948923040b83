import { Injectable, Log } from './framework';
import type {
  Clock,
  Ledger,
} from './ports';

/** Cents, never fractions. */
export type Money = number;

export type State =
  | 'open'
  | 'paid';

export const MAX_ITEMS = 50,
  MAX_TOTAL = 1_000_000;
const { round, floor: roundDown } = Math;

export interface Order {
  id: string;
  total(): Money;
}

export enum Reason {
  Damaged,
  Late,
}

// Comments before a decorator are no part of the class.
@Injectable({
  scope: 'request',
})
export abstract class Store<T extends Order> {
  private readonly orders = new Map<string, T>();

  @Log()
  async save(
    order: T,
    clock: Clock,
  ): Promise<void> {
    this.orders.set(order.id, order);
  }

  onPaid = (id: string) => {
    this.orders.delete(id);
  };

  abstract ledger(): Ledger;
}

export function parse(text: string): Order;
export function parse(text: string, strict?: boolean): Order {
  return JSON.parse(text);
} // A comment after the brace.

export const refund = async (order: Order, reason: Reason): Promise<Money> => {
  return reason === Reason.Late ? roundDown(order.total() / 2) : round(order.total());
};

export namespace Tax {
  export function rate(): number {
    return 0.2;
  }
}

declare module 'payments' {
  function charge(cents: number): void;
}

export default function* everyOrder(): Generator<Order> {
  yield* [];
}

interface Lookup {
  <K extends string>(key: K): Promise<Order>
  // Without semicolons.
  <K extends number>(key: K): Order
}

declare global {
  var shopName: string;
}

export interface Source<
  out T = Order,
> extends Iterable<T> {}
