// What counts as a score, and how scores are copied to C.
import { F1Error, show } from '../errors.js';
import { typedFeed, windowTypeOf } from './columns.js';
import { cellOf, gridFill } from './grids.js';

/** @import { Feed } from '../wasm/counter.js' */
/** @import { Fault } from '../wasm/score-batches.js' */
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

/**
 * @param {Grid} grid
 * @param {number} index Of the score at fault, or of the first in the row at fault.
 * @param {Fault} fault
 * @param {(row: number) => number} givenRow
 */
export function badScore(grid, index, fault, givenRow) {
  const { value, details: cell } = cellOf(grid, index);
  const details = { ...cell, position: givenRow(cell.position) };
  const row = `scores[${details.position}]`;
  if (fault === 'sum') {
    const values = Array.from({ length: grid.columns }, (_, i) =>
      toScore(cellOf(grid, index + i).value),
    );
    const sum = Number(values.reduce((a, b) => a + b).toPrecision(6));
    const message = `${row} adds up to ${sum}, where a row of probabilities adds up to 1. Give a column for every class, or set logits to true if these are logits.`;
    return new F1Error('not-probabilities', message, {
      argument: 'scores',
      position: details.position,
      sum,
    });
  }
  const found = `${row}${grid.columns > 1 ? `[${cell.column}]` : ''} is ${show(value)}`;
  if (!Number.isFinite(toScore(value)))
    return new F1Error('bad-score', `${found}. ${whyNoScore(value)}`, details);
  const hint =
    fault === 'unit'
      ? 'Logits of different rows cannot be ranked as they stand: set logits to true to apply softmax, or to false to rank these scores as they are.'
      : 'If these are logits, set logits to true.';
  const message = `${found}, which is no probability from 0 to 1. ${hint}`;
  return new F1Error('not-probabilities', message, { ...details, option: 'logits' });
}
