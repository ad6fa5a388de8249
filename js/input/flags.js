// Multi-label data as rows of 0 and 1.
import { F1Error, show } from '../errors.js';
import { typedFeed, windowTypeOf } from './columns.js';
import { cellOf, gridFill, toGrid } from './grids.js';

/** @import { Feed } from '../wasm/counter.js' */
/** @import { Column } from './columns.js' */
/** @import { Grid } from './grids.js' */

const USE_SETS =
  'Rows of numbers are 0/1 flags with a column a label; to list ids, give a Set a row; for sequences, set flatten.';
const NO_FLAG = 2;

/** @type {(input: unknown, argument: string) => Grid} */
export const toFlagGrid = (input, argument) => toGrid(input, argument, USE_SETS);

/**
 * What is neither 0 nor 1 goes as NO_FLAG, for C to refuse.
 * @type {(values: Column, start: number, end: number, window: Uint8Array, at: number) => void}
 */
function copyFlags(values, start, end, window, at) {
  for (let i = start; i < end; i++) {
    const value = values[i];
    // No branch on 0 against 1, which is a coin toss to the processor.
    if (typeof value === 'number' && (value & 1) === value) window[at++] = value;
    else if (typeof value === 'boolean') window[at++] = Number(value);
    else window[at++] = value === 0n || value === 1n ? Number(value) : NO_FLAG;
  }
}

/**
 * @param {Grid} grid
 * @returns {Feed}
 */
export function flagFeed(grid) {
  const type = grid.flat && windowTypeOf(grid.flat);
  if (grid.flat && type) return typedFeed(grid.flat, type);
  return { type: Uint8Array, fill: gridFill(grid, copyFlags) };
}

/**
 * For a module without `f1_to_flags`: bytes, checked on the way.
 * @param {Grid} grid
 * @returns {Feed}
 */
export function checkedFlagFeed(grid) {
  const copy = gridFill(grid, copyFlags);
  return {
    type: Uint8Array,
    fill(window, start, end) {
      copy(window, start, end);
      const fault = window.subarray(0, end - start).indexOf(NO_FLAG);
      if (fault >= 0) throw badFlag(grid, start + fault);
    },
  };
}

/**
 * @param {Grid} grid
 * @param {number} index
 */
export function badFlag(grid, index) {
  const { place, value, details } = cellOf(grid, index);
  const isScore = Number.isFinite(value) && !Number.isInteger(value);
  const hint = isScore
    ? 'These look like scores: turn them into 0 and 1 first, with a threshold or argmax.'
    : USE_SETS;
  const isMissing = value == null || Number.isNaN(value);
  const code = isScore ? 'looks-like-scores' : isMissing ? 'missing-label' : 'bad-label';
  return new F1Error(code, `${place} is ${show(value)}, where 0 or 1 is needed. ${hint}`, details);
}
