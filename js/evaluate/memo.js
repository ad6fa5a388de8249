/** @type {WeakMap<object, Map<string, { key: string, value: any }>>} */
const kept = new WeakMap();

/** @type {(key: string, value: unknown) => unknown} */
const spelled = (_, value) =>
  typeof value === 'bigint' || Number.isNaN(value) ? `${typeof value} ${value}` : value;

/**
 * The last result of some work on an object, for as long as its inputs stay the same. A page
 * evaluates one dataset again for each click, and a click changes little.
 * @template T
 * @param {object} owner It must not change afterwards.
 * @param {string} name
 * @param {unknown[]} inputs
 * @param {() => T} work
 * @returns {T}
 */
export function memo(owner, name, inputs, work) {
  const results = kept.get(owner) ?? new Map();
  kept.set(owner, results);
  const key = JSON.stringify(inputs, spelled);
  if (results.get(name)?.key !== key) results.set(name, { key, value: work() });
  return results.get(name).value;
}
