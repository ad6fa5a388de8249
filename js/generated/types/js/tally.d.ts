import type { Column } from './input/columns.js';
import type { Label } from './types.js';
import type { Cells, Outcomes } from './wasm/metrics.js';
export type Tally = {
    labels: Label[];
    outcomes: Outcomes;
    cells: Cells;
};
/** @import { Column } from './input/columns.js' */
/** @import { Label } from './types.js' */
/** @import { Refusal } from './wasm/counter.js' */
/** @import { Cells, Outcomes } from './wasm/metrics.js' */
/**
 * Counts by class. `outcomes` and the indexes in `cells` follow the order of `labels`.
 * @typedef {{ labels: Label[], outcomes: Outcomes, cells: Cells }} Tally
 */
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
export type Columns = {
    yTrue: Column;
    yPred: Column;
    sampleWeight?: Column;
};
