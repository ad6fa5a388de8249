// The forms in which the elements take a matrix.
import { ConfusionMatrix } from '../../js/index.js';

/** @import { Label, MatrixJSON } from '../../js/index.js' */

/**
 * The non-zero cells in typed arrays, in which a million of them cross from a worker at once.
 * @typedef {object} PackedMatrix
 * @property {Label[]} labels
 * @property {Int32Array} rows Indexes into `labels`.
 * @property {Int32Array} columns
 * @property {Float64Array} counts
 */

/** @typedef {ConfusionMatrix | MatrixJSON | number[][]} MatrixInput */

/**
 * @param {MatrixInput} input A matrix may come from another copy of this package.
 * @param {Label[]} [labels] Names for nested arrays.
 */
export function toMatrix(input, labels) {
  if (input instanceof ConfusionMatrix) return input;
  if (Array.isArray(input)) return ConfusionMatrix.fromArray(input, { labels });
  return ConfusionMatrix.fromJSON(JSON.parse(JSON.stringify(input)));
}

/**
 * @param {MatrixInput | PackedMatrix} input
 * @param {Label[]} [labels]
 * @returns {PackedMatrix}
 */
export function pack(input, labels) {
  if ('counts' in input) return input;
  const matrix = toMatrix(input, labels);
  const { cells } = matrix.toJSON();
  return {
    labels: matrix.labels,
    rows: new Int32Array(cells.map((cell) => cell[0])),
    columns: new Int32Array(cells.map((cell) => cell[1])),
    counts: new Float64Array(cells.map((cell) => cell[2])),
  };
}
