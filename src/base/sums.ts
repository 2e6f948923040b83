// Adding things up, in lists and in maps.

export const sum = <Item>(items: Iterable<Item>, amountOf: (item: Item) => number): number =>
  Array.from(items, amountOf).reduce((total, amount) => total + amount, 0);

export function increase<Key>(counts: Map<Key, number>, key: Key, by = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + by);
}

/** A map's value for a key, which is made if there is none yet. */
export function valueFor<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  let value = map.get(key);
  if (value === undefined) {
    value = make();
    map.set(key, value);
  }
  return value;
}
