// The outcomes of each sentence, image or other unit, which their intervals and tests need.
// Most units are like some other, so a link stores each pattern of outcomes once, with its count.
import { ENTRY_LENGTH } from '../../js/wasm/units.js';
import { check, coderOf, INVALID, invalidLabel, itemOf, readLabel, storeLabel } from './labels.js';

/** @import { Counts } from '../../js/evaluate/types.js' */

/** A short link could otherwise ask for any amount of memory. */
export const MOST_ENTRIES = 4_000_000;

/**
 * Each model, and after it each of its groups.
 * @template {Partial<Counts>} T
 * @param {T[]} models
 */
const ownersIn = (models) =>
  models.flatMap((model) => [model, .../** @type {T[]} */ (model.groups ?? [])]);

/**
 * A pattern is its number of units, and then for each entry the owner, the class, TP, FP and FN.
 * @param {Partial<Counts>[]} models
 */
export function storeUnits(models) {
  const owners = ownersIn(models);
  /** @type {Map<number, string[]>} */
  const entriesByUnit = new Map();
  const labels = owners.map(({ units, matrix, sets }, owner) => {
    const { labels: all = [], entries = new Uint32Array() } = units ?? {};
    const classes = new Set([...((matrix ?? sets)?.labels ?? []), null]);
    const kept = all.filter((label) => classes.has(label));
    const codes = all.map(coderOf(kept));
    for (let at = 0; at < entries.length; at += ENTRY_LENGTH) {
      const [unit, index, ...outcomes] = entries.subarray(at, at + ENTRY_LENGTH);
      if (!entriesByUnit.has(unit)) entriesByUnit.set(unit, []);
      entriesByUnit.get(unit)?.push([owner, codes[index], ...outcomes].join());
    }
    return kept.map(storeLabel);
  });
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const entries of entriesByUnit.values()) {
    const pattern = entries.sort().join();
    counts.set(pattern, (counts.get(pattern) ?? 0) + 1);
  }
  const patterns = [...counts].sort().map(([key, count]) => [count, ...key.split(',').map(Number)]);
  return { labels, patterns };
}

/**
 * Gives the models and their groups their `units`.
 * @param {Counts[]} models
 * @param {{ labels: unknown[][], patterns: number[][] }} stored
 */
export function addUnits(models, { labels, patterns }) {
  const lists = labels.map(() => /** @type {number[]} */ ([]));
  let [unit, entryCount] = [0, 0];
  for (const [count, ...words] of patterns) {
    entryCount += (count * words.length) / ENTRY_LENGTH;
    check(count > 0 && words.length > 0 && words.length % ENTRY_LENGTH === 0);
    check(entryCount <= MOST_ENTRIES);
    for (const end = unit + count; unit < end; unit++) {
      for (let at = 0; at < words.length; at += ENTRY_LENGTH) {
        const [owner, code, ...outcomes] = words.slice(at, at + ENTRY_LENGTH);
        if (code !== INVALID) itemOf(labels[owner], code);
        check(outcomes.every((one) => one >= 0));
        itemOf(lists, owner).push(
          unit,
          code === INVALID ? labels[owner].length : code,
          ...outcomes,
        );
      }
    }
  }
  for (const [i, owner] of ownersIn(models).entries()) {
    const classes = labels[i].map(readLabel);
    const hasInvalid = lists[i].some(
      (word, at) => at % ENTRY_LENGTH === 1 && word === classes.length,
    );
    owner.units = {
      labels: hasInvalid ? [...classes, invalidLabel(classes)] : classes,
      entries: Uint32Array.from(lists[i]),
    };
  }
}

/** @param {Partial<Counts>[]} models */
export const entryCountOf = (models) =>
  ownersIn(models).reduce((sum, { units }) => sum + (units?.entries.length ?? 0), 0) / ENTRY_LENGTH;

/**
 * Without their units, bunched rows get no interval: one for independent rows would be too narrow.
 * @param {Counts[]} models
 */
export function withholdUnits(models) {
  for (const owner of ownersIn(models)) owner.units = null;
}
