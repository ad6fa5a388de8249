// What counts as a score, and how scores are copied to C.
import { typedFeed, windowTypeOf } from './columns.js';
import { gridFill } from './grids.js';

/** @import { Feed } from '../wasm/counter.js' */
/** @import { Column } from './columns.js' */
/** @import { Grid } from './grids.js' */

/**
 * NaN for what is no number, and for a bigint that a double would round into a tie with others.
 * @param {unknown} value
 */
function toScore(value) {
  if (typeof value === 'number' || typeof value === 'boolean') return Number(value);
  if (typeof value !== 'bigint') return NaN;
  const score = Number(value);
  return Number.isFinite(score) && BigInt(score) === value ? score : NaN;
}

/** @param {unknown} value */
export const isScore = (value) => !Number.isNaN(toScore(value));

/** @param {unknown} value */
export const whyNoScore = (value) =>
  typeof value === 'bigint'
    ? 'A double cannot hold it exactly, so it could tie with other scores. Subtract the lowest score from each, or give their ranks.'
    : 'Give each row a finite number, or leave the row out.';

/** @type {(values: Column, start: number, end: number, window: Float64Array, at: number) => void} */
function copyScores(values, start, end, window, at) {
  for (let i = start; i < end; i++) {
    const value = values[i];
    if (typeof value === 'number') window[at++] = value;
    else window[at++] = toScore(value);
  }
}

/**
 * Float32 scores stay so, because they sort faster. All else goes as doubles.
 * @param {Grid} grid
 * @returns {Feed}
 */
export function scoreFeed(grid) {
  const { flat, lists } = grid;
  if (lists) {
    const isNarrow = Array.prototype.every.call(lists, (row) => windowTypeOf(row) === Float32Array);
    return { type: isNarrow ? Float32Array : Float64Array, fill: gridFill(grid, copyScores) };
  }
  const type = windowTypeOf(flat);
  if (!type || typeof flat[0] !== 'number')
    return { type: Float64Array, fill: gridFill(grid, copyScores) };
  return typedFeed(flat, type === Float32Array ? type : Float64Array);
}
