import type { Tally } from './tally.js';
import type { LabelInput, LabelSets, Labels, MultilabelReport, Report, Weights } from './types.js';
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
export type ReportOf<T> = [T] extends [ArrayLike<LabelInput>] ? Report : [T] extends [ArrayLike<ReadonlySet<LabelInput>>] ? MultilabelReport : Report | MultilabelReport;
/** @import { Tally } from './tally.js' */
/** @import { Averages, ClassReport, Label, LabelInput, LabelSets, Labels, MultilabelReport, Report, Weights } from './types.js' */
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
 * Rows that are lists may be multi-label, or one label each.
 * @template T
 * @typedef {[T] extends [ArrayLike<LabelInput>] ? Report
 *   : [T] extends [ArrayLike<ReadonlySet<LabelInput>>] ? MultilabelReport : Report | MultilabelReport} ReportOf
 */
/**
 * Every score at once: per class, micro, macro and weighted, with notes on what was undefined.
 * `formatReport` turns it into text. Multi-label data also gets the `samples` average.
 *
 * @example
 * classificationReport(['cat', 'dog', 'dog'], ['cat', 'cat', 'dog']).macro.recall; // 0.75
 * @template {Labels | LabelSets} T
 * @param {T} yTrue The true label, or labels, of each row.
 * @param {Labels | LabelSets} yPred The predicted label, or labels, of each row.
 * @param {ReportOptions & { sampleWeight?: Weights }} [options]
 * @returns {ReportOf<T>}
 */
export declare function classificationReport<T extends Labels | LabelSets>(yTrue: T, yPred: Labels | LabelSets, options?: ReportOptions & {
    sampleWeight?: Weights;
}): ReportOf<T>;
/**
 * @param {Pick<Tally, 'labels' | 'outcomes'>} counted
 * @param {ReportOptions} options
 * @returns {Report}
 */
export declare function buildReport(counted: Pick<Tally, 'labels' | 'outcomes'>, options: ReportOptions): Report;
