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
 * @param {{ sampleWeight?: unknown, keepCells?: boolean, allowWeightless?: boolean }} options
 *   Without `keepCells`, `cells` is empty. `allowWeightless` is for one batch of several.
 * @returns {Tally}
 */
export declare function tally(yTrue: unknown, yPred: unknown, { sampleWeight, keepCells, allowWeightless }: {
    sampleWeight?: unknown;
    keepCells?: boolean;
    allowWeightless?: boolean;
}): Tally;
/** @param {number} total */
export declare function checkTotalWeight(total: number): void;
export type Columns = {
    yTrue: Column;
    yPred: Column;
    sampleWeight?: Column;
};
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
