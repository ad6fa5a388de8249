import { clean, toCount } from '../cells.js';
import { fault } from '../messages.js';

/** @import { Profile } from '../columns/profile.js' */
/** @import { Plan } from '../readings/plan.js' */
/** @import { Cell } from '../stages.js' */

const MOST_FAULTS = 100;

/**
 * Works out what each row counts for: its count times its weight. Nothing if each counts once.
 * @param {Plan} plan
 * @param {Cell[]} spellings The count column's.
 * @param {Map<number, Error>} faults Gains the first bad count or weight of each true code.
 * @returns {(valuesOf: (column: Profile) => ArrayLike<number>, truth: Uint32Array, lines: Uint32Array) => Float64Array | undefined}
 */
export function sampleWeightsFor({ count: column, weight }, spellings, faults) {
  /** @type {number[]} */
  const known = [];
  const input = (column ?? weight)?.input;
  return (valuesOf, truth, lines) => {
    const [counts, weights] = [column, weight].map((one) => one && valuesOf(one));
    if (!counts && !weights) return undefined;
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
