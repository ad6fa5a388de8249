import { spell, toCount } from '../cells.js';
import { fault } from '../messages.js';

/** @import { Cell } from '../stages.js' */

/** Works out what each row counts for: its count times its weight. */
export class Weigher {
  /** @type {Map<number, Error>} */
  faults = new Map();
  /** @type {number[]} */
  #counts = [];
  #spellings;
  #separator;
  #input;

  /**
   * @param {Cell[] | undefined} spellings The count column's.
   * @param {string | undefined} separator
   * @param {string | undefined} input
   */
  constructor(spellings, separator, input) {
    this.#spellings = spellings ?? [];
    this.#separator = separator;
    this.#input = input;
  }

  /** @type {(counts: ArrayLike<number> | undefined, weights: ArrayLike<number> | undefined, truth: Uint32Array, lines: Uint32Array) => Float64Array} */
  weigh(counts, weights, truth, lines) {
    for (const cell of this.#spellings.slice(this.#counts.length)) {
      this.#counts.push(toCount(cell, this.#separator) ?? NaN);
    }
    const result = new Float64Array(lines.length);
    for (let row = 0; row < result.length; row++) {
      const count = counts ? this.#counts[counts[row]] : 1;
      const product = count * (weights ? weights[row] : 1);
      if (product >= 0 && product < Infinity) result[row] = product;
      else if (!this.faults.has(truth[row]) && this.faults.size < 100) {
        const isCount = counts && Number.isNaN(count);
        const cause = isCount
          ? { reason: 'count', value: spell(this.#spellings[counts[row]]) }
          : { reason: 'weight' };
        this.faults.set(
          truth[row],
          fault('bad-row', { ...cause, line: lines[row], input: this.#input }),
        );
      }
    }
    return result;
  }
}
