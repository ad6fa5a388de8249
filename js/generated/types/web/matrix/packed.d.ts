import { ConfusionMatrix } from '../../js/index.js';
import type { Label, MatrixJSON } from '../../js/index.js';
export type PackedMatrix = {
    labels: Label[];
    /**
     * Indexes into `labels`.
     */
    rows: Int32Array;
    columns: Int32Array;
    counts: Float64Array;
    /**
     * Whether they count rows, rather than weights or shares.
     */
    isCounted: boolean;
};
export type MatrixInput = ConfusionMatrix | MatrixJSON | number[][];
/** @import { Label, MatrixJSON } from '../../js/index.js' */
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
export declare function toMatrix(input: MatrixInput, labels?: Label[]): ConfusionMatrix;
/**
 * @param {MatrixInput | PackedMatrix} input
 * @param {Label[]} [labels]
 * @returns {PackedMatrix}
 */
export declare function pack(input: MatrixInput | PackedMatrix, labels?: Label[]): PackedMatrix;
