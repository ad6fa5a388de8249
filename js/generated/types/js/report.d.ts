import type { Tally } from './tally.js';
import type { LabelInput, Labels, Report, Weights } from './types.js';
export type ReportOptions = {
    /**
     * The classes to list and average, in order.
     * Accuracy, MCC and kappa always take every row.
     */
    labels?: ArrayLike<LabelInput | null>;
    /**
     * The value of 0/0: 0 (the default), 1, or NaN, which also takes
     * the class out of macro and weighted averages.
     */
    zeroDivision?: number;
    /**
     * Adds `fbeta`, with this beta, to each class and average.
     */
    beta?: number;
};
/** @import { Tally } from './tally.js' */
/** @import { Averages, ClassReport, Label, LabelInput, Labels, Report, Weights } from './types.js' */
/** @import { Outcomes } from './wasm/metrics.js' */
/**
 * @typedef {object} ReportOptions
 * @property {ArrayLike<LabelInput | null>} [labels] The classes to list and average, in order.
 *   Accuracy, MCC and kappa always take every row.
 * @property {number} [zeroDivision] The value of 0/0: 0 (the default), 1, or NaN, which also takes
 *   the class out of macro and weighted averages.
 * @property {number} [beta] Adds `fbeta`, with this beta, to each class and average.
 */
/**
 * Every score at once: per class, micro, macro and weighted, with notes on what was undefined.
 * `formatReport` turns it into text.
 *
 * @example
 * classificationReport(['cat', 'dog', 'dog'], ['cat', 'cat', 'dog']).macro.recall; // 0.75
 * @param {Labels} yTrue The true label of each row.
 * @param {Labels} yPred The predicted label of each row.
 * @param {ReportOptions & { sampleWeight?: Weights }} [options]
 * @returns {Report}
 */
export declare function classificationReport(yTrue: Labels, yPred: Labels, options?: ReportOptions & {
    sampleWeight?: Weights;
}): Report;
/**
 * @param {Pick<Tally, 'labels' | 'outcomes'>} counted
 * @param {ReportOptions} options
 * @returns {Report}
 */
export declare function buildReport(counted: Pick<Tally, 'labels' | 'outcomes'>, options: ReportOptions): Report;
