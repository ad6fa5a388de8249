/** @param {Iterable<number>} numbers */
export function sum(numbers) {
  let total = 0;
  for (const number of numbers) total += number;
  return total;
}

/** @type {<Key>(counts: Map<Key, number>, key: Key, count: number) => unknown} */
export const addTo = (counts, key, count) => counts.set(key, (counts.get(key) ?? 0) + count);

/**
 * How often each item occurs.
 * @template Item
 * @param {Item[]} items
 */
export function frequencies(items) {
  /** @type {Map<Item, number>} */
  const counts = new Map();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}
