import { F1Error } from './errors.js';
import type { Column } from './input/columns.js';
import type { Label } from './types.js';
import type { Cells, Outcomes } from './wasm/metrics.js';
export type Tally = {
    labels: Label[];
    outcomes: Outcomes;
    cells: Cells;
};
/**
 * Counts pairs of labels. The classes come sorted.
 * @param {unknown} yTrue
 * @param {unknown} yPred
 * @param {{ sampleWeight?: unknown, keepCells?: boolean, allowWeightless?: boolean, predictedName?: string }} options
 *   Without `keepCells`, `cells` is empty. `allowWeightless` is for one batch of several.
 *   `predictedName` is what errors call `yPred`.
 * @returns {Tally}
 */
export declare function tally(yTrue: unknown, yPred: unknown, options: {
    sampleWeight?: unknown;
    keepCells?: boolean;
    allowWeightless?: boolean;
    predictedName?: string;
}): Tally;
export declare function weightless(): F1Error;
/** @param {number} total */
export declare function checkTotalWeight(total: number): void;
export type Columns = {
    yTrue: Column;
    yPred: Column;
    sampleWeight?: Column;
};
/** @typedef {{ yTrue: Column, yPred: Column, sampleWeight?: Column }} Columns */
/**
 * @param {number} rows Those of `yTrue`.
 * @param {string} otherName
 * @param {number} otherRows
 * @param {Column} [sampleWeight]
 */
export declare function checkLengths(rows: number, otherName: string, otherRows: number, sampleWeight?: Column): void;
/**
 * @param {Column | undefined} sampleWeight
 * @param {number} row
 */
export declare function badWeight(sampleWeight: Column | undefined, row: number): F1Error;
/** @param {readonly Label[]} labels */
export declare function indexMap(labels: readonly Label[]): Map<Label, number>;
/**
 * Where each of `wanted` stands in `labels`.
 * @param {readonly Label[]} wanted
 * @param {readonly Label[]} labels
 */
export declare function indexesOf(wanted: readonly Label[], labels: readonly Label[]): Uint32Array<ArrayBuffer>;
/**
 * Refuses a list of text classes for numeric data, and the reverse.
 * @param {readonly Label[]} wanted
 * @param {readonly Label[]} labels
 */
export declare function checkListFits(wanted: readonly Label[], labels: readonly Label[]): void;
/**
 * The outcomes of the wanted classes, in their order. Mistakes with other classes still count.
 * @param {Pick<Tally, 'labels' | 'outcomes'>} counted
 * @param {readonly Label[]} wanted
 */
export declare function outcomesFor({ labels, outcomes }: Pick<Tally, 'labels' | 'outcomes'>, wanted: readonly Label[]): Outcomes;
/**
 * The cells between the wanted classes, indexed in their order.
 * @param {Pick<Tally, 'labels' | 'cells'>} counted
 * @param {readonly Label[]} wanted
 */
export declare function cellsFor({ labels, cells }: Pick<Tally, 'labels' | 'cells'>, wanted: readonly Label[]): Cells;
