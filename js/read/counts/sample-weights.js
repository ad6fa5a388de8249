import { clean, toCount } from '../cells.js';
import { fault } from '../messages.js';

/** @import { Plan } from '../readings/plan.js' */
/** @import { Cell } from '../stages.js' */

const MOST_FAULTS = 100;

/**
 * Works out what each row counts for: its count times its weight.
 * @param {Plan} plan
 * @param {Cell[]} spellings The count column's.
 * @param {Map<number, Error>} faults Gains the first bad count or weight of each true code.
 * @returns {(counts: ArrayLike<number> | undefined, weights: ArrayLike<number> | undefined, truth: Uint32Array, lines: Uint32Array) => Float64Array}
 */
export function sampleWeightsFor({ count: column, weight }, spellings, faults) {
  /** @type {number[]} */
  const known = [];
  const input = (column ?? weight)?.input;
  return (counts, weights, truth, lines) => {
    for (const cell of spellings.slice(known.length)) {
      known.push(toCount(cell, column?.grid.about.separator) ?? NaN);
    }
    const products = new Float64Array(lines.length);
    for (let row = 0; row < products.length; row++) {
      const count = counts ? known[counts[row]] : 1;
      const product = count * (weights ? weights[row] : 1);
      if (product >= 0 && product < Infinity) products[row] = product;
      else if (!faults.has(truth[row]) && faults.size < MOST_FAULTS) {
        const cause =
          counts && Number.isNaN(count)
            ? { reason: 'count', value: clean(spellings[counts[row]]) }
            : { reason: 'weight' };
        faults.set(truth[row], fault('bad-row', { ...cause, line: lines[row], input }));
      }
    }
    return products;
  };
}
