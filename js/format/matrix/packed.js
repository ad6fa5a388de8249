// The forms in which the elements take a matrix.
import { ConfusionMatrix } from '../../count/confusion-matrix.js';

/** @import { Label, MatrixJSON } from '../../types.js' */

/**
 * The non-zero cells in typed arrays, in which a million of them cross from a worker at once.
 * @typedef {object} PackedMatrix
 * @property {Label[]} labels
 * @property {Int32Array} rows Indexes into `labels`.
 * @property {Int32Array} columns
 * @property {Float64Array} counts
 * @property {boolean} isCounted Whether they count rows, rather than weights or shares.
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
  return { ...packStored(matrix.toJSON()), labels: matrix.labels };
}

/**
 * @param {MatrixJSON} stored It is not checked.
 * @returns {PackedMatrix}
 */
export function packStored({ kind, labels, cells }) {
  const rows = new Int32Array(cells.length);
  const columns = new Int32Array(cells.length);
  const counts = new Float64Array(cells.length);
  for (let i = 0; i < cells.length; i++) {
    rows[i] = cells[i][0];
    columns[i] = cells[i][1];
    counts[i] = cells[i][2];
  }
  return { labels, rows, columns, counts, isCounted: kind === 'counts' };
}
