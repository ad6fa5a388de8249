// The truth and the scores of a score function, lined up row by row.
import { allIgnored } from '../count/ignore.js';
import { F1Error } from '../errors.js';
import { checkLengths, toColumn } from './columns.js';
import { toFlagGrid } from './flags.js';
import { checkSameColumns, toGrid } from './grids.js';
import { isFlattened } from './label-columns.js';
import { formOf } from './label-sets.js';
import { checkSameKind, toLabel } from './labels.js';
import { cellsOf, dimsOf } from './masks.js';
import { fromTensor } from './tensors.js';
import { toWeights } from './weights.js';

/** @import { Column } from './columns.js' */
/** @import { Grid } from './grids.js' */

/**
 * One-hot rows have both `flags` and `truth`, which is then each row's column.
 * @typedef {{ grid: Grid, weights?: Column, givenRow: (row: number) => number } & (
 *   { truth: Column, flags?: Grid } | { truth?: undefined, flags: Grid })} ScoredRows
 */

/**
 * @param {unknown} yTrue
 * @param {unknown} scores
 * @param {{ sampleWeight?: unknown, ignore?: unknown, flatten?: unknown }} options
 * @returns {ScoredRows}
 */
export function toScoredRows(yTrue, scores, options) {
  const labels = fromTensor(yTrue);
  const hasCells =
    isFlattened(labels, options) || (options.ignore != null && dimsOf(labels)[1] > 1);
  const grid = hasCells ? cellScores(labels, fromTensor(scores)) : toGrid(scores, 'scores');
  const { sampleWeight } = options;
  const weights = toWeights(
    hasCells && sampleWeight ? cellsOf(fromTensor(sampleWeight)) : sampleWeight,
  );
  const rows = { grid, weights, givenRow: (/** @type {number} */ row) => row };

  if (!hasCells && grid.columns > 1 && formOf(labels) === 'flags') {
    const flags = toFlagGrid(labels, 'yTrue');
    checkLengths(flags.rows, 'scores', grid.rows, weights);
    checkSameColumns(flags, grid);
    return { ...rows, flags, truth: hotColumns(flags) };
  }
  const truth = hasCells ? cellsOf(labels) : toColumn(labels, 'yTrue');
  checkLengths(truth.length, 'scores', grid.rows, weights);
  return options.ignore == null
    ? { ...rows, truth }
    : withoutIgnored(truth, grid, weights, options.ignore);
}

/**
 * The scores of a mask or a batch: one for each cell, or one more axis, the last, for the classes.
 * @param {unknown} labels
 * @param {unknown} scores
 */
function cellScores(labels, scores) {
  const shapes = [dimsOf(labels), dimsOf(scores)];
  const [own, given] = shapes.map((dims) => dims.filter((length) => length !== 1));
  if (given.length <= own.length + 1 && own.every((length, i) => length === given[i])) {
    return toGrid({ data: cellsOf(scores), columns: given[own.length] ?? 1 }, 'scores');
  }
  const [first, second] = shapes.map((dims) => dims.join('×'));
  const message = `yTrue is ${first} but scores is ${second}. Give the scores the same shape, with one more axis at the end for the classes.`;
  throw new F1Error('unequal-lengths', message, { argument: 'scores', shapes });
}

/**
 * @param {Grid} flags
 * @returns {Int32Array | undefined} The column of each row's 1, if every row has one and else 0s.
 */
function hotColumns({ rows, columns, flat, lists }) {
  const hot = new Int32Array(rows).fill(-1);
  for (let row = 0; row < rows; row++) {
    const [values, first] = lists ? [lists[row], 0] : [flat, row * columns];
    for (let column = 0; column < columns; column++) {
      const value = values[first + column];
      if (value === 0 || value === false || value === 0n) continue;
      if (hot[row] >= 0 || !(value === 1 || value === true || value === 1n)) return undefined;
      hot[row] = column;
    }
    if (hot[row] < 0) return undefined;
  }
  return hot;
}

/**
 * A copy of some rows, in a container of the same kind.
 * @param {Column} values
 * @param {number[]} rows
 * @param {number} [width]
 * @returns {any}
 */
function pick(values, rows, width = 1) {
  const Type = /** @type {ArrayConstructor} */ (
    ArrayBuffer.isView(values) ? values.constructor : Array
  );
  const picked = new Type(rows.length * width);
  for (let row = 0; row < rows.length; row++) {
    for (let i = 0; i < width; i++) picked[row * width + i] = values[rows[row] * width + i];
  }
  return picked;
}

/**
 * The ignored rows are dropped, not given a weight of 0, since padding may hold any scores.
 * @param {Column} truth
 * @param {Grid} grid
 * @param {Column | undefined} weights
 * @param {unknown} ignore
 * @returns {ScoredRows}
 */
function withoutIgnored(truth, grid, weights, ignore) {
  const ignored = toLabel(ignore, 'ignore');
  checkSameKind(ignored, 'ignore', toLabel(truth[0], 'yTrue', 0), 'a class in the data');
  /** @type {number[]} */
  const kept = [];
  for (let row = 0; row < truth.length; row++) {
    if (toLabel(truth[row], 'yTrue', row) !== ignored) kept.push(row);
  }
  if (kept.length === 0) throw allIgnored(ignored);
  const values = grid.lists
    ? { lists: pick(grid.lists, kept) }
    : { flat: pick(grid.flat, kept, grid.columns) };
  return {
    grid: { argument: grid.argument, rows: kept.length, columns: grid.columns, ...values },
    truth: pick(truth, kept),
    weights: weights && pick(weights, kept),
    givenRow: (row) => kept[row],
  };
}
