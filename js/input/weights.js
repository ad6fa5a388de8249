// Sample weights: how they are copied to C, and what is said of bad ones.
import { F1Error, show, tooLarge } from '../errors.js';
import { copyNumbers, toColumn, typedFeed, windowTypeOf } from './columns.js';

/** @import { Feed } from '../wasm/counter.js' */
/** @import { Column } from './columns.js' */

/** Leaves room to add up the tables of the most classes allowed. */
const MAX_TOTAL_WEIGHT = 1e300;

/** @param {unknown} sampleWeight */
export function toWeights(sampleWeight) {
  return sampleWeight == null ? undefined : toColumn(sampleWeight, 'sampleWeight');
}

/**
 * @param {Column} column
 * @returns {Feed}
 */
export function weightFeed(column) {
  return windowTypeOf(column) && typeof column[0] === 'number'
    ? typedFeed(column, Float64Array)
    : {
        type: Float64Array,
        fill: (window, start, end) => copyNumbers(column, start, end, window, 0),
      };
}

/**
 * @param {Column | undefined} sampleWeight
 * @param {number} row
 */
export function badWeight(sampleWeight, row) {
  const value = sampleWeight?.[row];
  return new F1Error(
    'bad-weight',
    `sampleWeight[${row}] is ${show(value)}. Give each row a finite number, 0 or more.`,
    { argument: 'sampleWeight', position: row, value },
  );
}

export function weightless() {
  return new F1Error('bad-weight', 'Every sampleWeight is 0. Give at least one row a weight.');
}

/** @param {number} total */
export function checkTotalWeight(total) {
  if (!(total <= MAX_TOTAL_WEIGHT)) {
    throw tooLarge('in total weight', MAX_TOTAL_WEIGHT, 'Scale the weights down.');
  }
}
