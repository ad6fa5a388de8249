import { EmbeddedModule } from './module.js';
export type Outcomes = Float64Array;
export type Cells = Float64Array;
/** @import { Instance } from './module.js' */
/**
 * An array of `f1_outcomes`: TP, FP, FN and TN of each class in turn.
 * @typedef {Float64Array} Outcomes
 */
/**
 * An array of `f1_cell`, two doubles each: the bytes of the two class indexes, then the count.
 * @typedef {Float64Array} Cells
 */
export declare const metrics: EmbeddedModule;
export declare const OUTCOME_LENGTH = 4;
export declare const CELL_LENGTH = 2;
export declare const NO_CLASS = 4294967295;
export declare const NO_CELLS: Float64Array<ArrayBuffer>;
export declare const METRICS: readonly ['precision', 'recall', 'specificity', 'fbeta', 'jaccard'];
export declare const AVERAGES: string[];
export declare const SHARES: readonly ['true', 'pred', 'all'];
export type Metric = typeof METRICS[number];
export type ScoreSettings = {
    beta?: number;
    zeroDivision: number;
};
/** @type {(outcomes: Outcomes, metric: Metric, settings: ScoreSettings) => number[]} */
export declare const classScores: (outcomes: Outcomes, metric: Metric, settings: ScoreSettings) => number[];
/** @type {(outcomes: Outcomes, metric: Metric, average: 'micro' | 'macro' | 'weighted', settings: ScoreSettings) => number} */
export declare const averageScore: (outcomes: Outcomes, metric: Metric, average: 'micro' | 'macro' | 'weighted', settings: ScoreSettings) => number;
/** @type {(outcomes: Outcomes, zeroDivision: number) => number} */
export declare const f1OfMacroAverages: (outcomes: Outcomes, zeroDivision: number) => number;
/** @type {(precision: number, recall: number, beta: number) => number} */
export declare const fbetaOfRates: (precision: number, recall: number, beta: number) => number;
/** @type {(outcomes: Outcomes) => number[]} */
export declare const supports: (outcomes: Outcomes) => number[];
/** @type {(outcomes: Outcomes) => number} */
export declare const totalSupport: (outcomes: Outcomes) => number;
/** @type {(outcomes: Outcomes) => number} */
export declare const accuracy: (outcomes: Outcomes) => number;
/** @type {(outcomes: Outcomes) => number} */
export declare const hamming: (outcomes: Outcomes) => number;
/** @type {(outcomes: Outcomes, adjusted: boolean) => number} */
export declare const balancedAccuracy: (outcomes: Outcomes, adjusted: boolean) => number;
/** @type {(outcomes: Outcomes, zeroDivision: number) => number} */
export declare const matthews: (outcomes: Outcomes, zeroDivision: number) => number;
/** @type {(outcomes: Outcomes, cells?: Cells, weights?: 'linear' | 'quadratic') => number} */
export declare const kappa: (outcomes: Outcomes, cells?: Cells, weights?: 'linear' | 'quadratic') => number;
/** @type {(outcomes: Outcomes, indexes: Uint32Array) => Outcomes} */
export declare const pickClasses: (outcomes: Outcomes, indexes: Uint32Array) => Outcomes;
/** @type {(cells: Cells, classCount: number) => Outcomes} */
export declare const outcomesOfCells: (cells: Cells, classCount: number) => Outcomes;
/**
 * Sorted cells, one a position. With `newIndex`, class i is first renamed to newIndex[i].
 * @type {(cells: Cells, newIndex?: Uint32Array) => Cells}
 */
export declare const mergeCells: (cells: Cells, newIndex?: Uint32Array) => Cells;
/** @type {(cells: Cells, outcomes: Outcomes, share: typeof SHARES[number]) => Cells} */
export declare const cellShares: (cells: Cells, outcomes: Outcomes, share: typeof SHARES[number]) => Cells;
