// From a model's scores to its predictions.
import { F1Error, show } from '../errors.js';
import { toGrid } from '../input/grids.js';
import { cellsOf, dimsOf } from '../input/masks.js';
import { badOption, checkOptions } from '../input/options.js';
import { isScore, scoreFeed, whyNoScore } from '../input/score-values.js';
import { fromTensor } from '../input/tensors.js';
import { highestClasses } from '../wasm/argmax.js';

/** @import { Grid } from '../input/grids.js' */
/** @import { Scores } from '../types.js' */

/** @typedef {{ data: Int32Array, dims: number[] }} IndexTensor */

/** @param {number[]} lengths */
const product = (lengths) => lengths.reduce((size, length) => size * length, 1);

/**
 * The index of the highest score along an axis; of equal scores, the first. The result goes
 * straight into any function of labels: an Int32Array for rows of scores, and `{ data, dims }` when
 * several dimensions remain. A lone vector gives a number.
 *
 * @example
 * Array.from(argmax([[0.1, 0.7, 0.2], [0.5, 0.5, 0]])); // [1, 0]
 * @template {Scores | ArrayLike<ArrayLike<ArrayLike<unknown>>>} S
 * @param {S} scores Probabilities or logits: nested rows, `{ data, columns }` or a tensor.
 * @param {{ axis?: number }} [options] `axis` is that of the classes. It is the last by default,
 *   and a negative one counts from the end.
 * @returns {S extends ArrayLike<number> ? number : S extends ArrayLike<ArrayLike<number>> | { columns: number } ? Int32Array : Int32Array | IndexTensor}
 */
export function argmax(scores, options) {
  const input = fromTensor(scores);
  const dims = dimsOf(input);
  const table = dims.length > 2 ? cellGrid(input, dims) : toGrid(input, 'scores');
  const axis = checkAxis(checkOptions(options, ['axis']).axis ?? -1, dims);
  const shape = {
    blocks: product(dims.slice(0, axis)),
    classes: dims[axis],
    positions: product(dims.slice(axis + 1)),
  };
  // Nested rows can be copied only whole.
  const grid = table.lists && shape.positions > 1 ? cellGrid(input, dims) : table;
  const data = highestClasses(scoreFeed(grid), shape);
  if (!data) throw badScore(cellsOf(input), dims);
  const left = dims.toSpliced(axis, 1);
  return /** @type {any} */ (left.length > 1 ? { data, dims: left } : left.length ? data : data[0]);
}

/**
 * @param {number} axis
 * @param {number[]} dims
 */
function checkAxis(axis, dims) {
  if (!Number.isInteger(axis) || dims.at(axis) === undefined) {
    const range = `from ${-dims.length} to ${dims.length - 1}`;
    throw badOption('axis', axis, `a whole number ${range}, as scores is ${dims.join('×')}`);
  }
  if (dims.at(axis) === 0)
    throw new F1Error('no-rows', 'scores is empty. Give at least one score.');
  return axis < 0 ? axis + dims.length : axis;
}

/** @type {(input: any, dims: number[]) => boolean} */
function hasShape(input, dims) {
  if (!Array.isArray(input) || dims.length < 2) return dimsOf(input).join() === dims.join();
  const inner = dims.slice(1);
  return input.length === dims[0] && input.every((item) => hasShape(item, inner));
}

/**
 * Every score in one list.
 * @param {unknown} input
 * @param {number[]} dims
 * @returns {Grid}
 */
function cellGrid(input, dims) {
  if (!hasShape(input, dims)) {
    const message = `scores starts as ${dims.join('×')}, but its lists differ in length. Pad them, or call argmax on each.`;
    throw new F1Error('bad-input', message, { argument: 'scores' });
  }
  return { argument: 'scores', rows: product(dims), columns: 1, flat: cellsOf(input) };
}

/**
 * @param {ArrayLike<unknown>} cells
 * @param {number[]} dims
 */
function badScore(cells, dims) {
  const index = Array.prototype.findIndex.call(cells, (value) => !isScore(value));
  const place = dims.map((length, i) => Math.floor(index / product(dims.slice(i + 1))) % length);
  const value = cells[index];
  const message = `scores[${place.join('][')}] is ${show(value)}. ${whyNoScore(value)}`;
  return new F1Error('bad-score', message, { argument: 'scores', position: place[0], value });
}
