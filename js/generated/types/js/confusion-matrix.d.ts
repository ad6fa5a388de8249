import type { ClassInterval, Interval, IntervalMetric, IntervalOptions } from './intervals.js';
import type { Part } from './matrix-forms.js';
import type { ReportOptions } from './report.js';
import type { Average, Label, LabelInput, Labels, MatrixJSON, Report, Weights } from './types.js';
/**
 * How often each true class (rows) was predicted as each class (columns).
 * It holds only the non-zero cells, in plain JavaScript state: there is nothing to free.
 *
 * @example
 * const matrix = new ConfusionMatrix();
 * matrix.update(['cat', 'dog'], ['cat', 'cat']).update(['dog'], ['dog']);
 * matrix.toArray(); // [[1, 0], [1, 1]]
 */
export declare class ConfusionMatrix {
    #private;
    /**
     * An empty matrix.
     * @param {{ labels?: ArrayLike<LabelInput> }} [options] `labels` come first, in this order, even
     *   if no row has them.
     */
    constructor(options?: {
        labels?: ArrayLike<LabelInput>;
    });
    /**
     * From a finished square table, with truth in rows.
     *
     * @example
     * ConfusionMatrix.fromArray([[5, 1], [2, 4]], { labels: ['cat', 'dog'] }).report().accuracy; // 0.75
     * @param {ArrayLike<ArrayLike<number | bigint>>} rows Counts, or shares of all rows.
     * @param {{ labels?: ArrayLike<LabelInput | null> }} [options] `labels` default to 0, 1, 2 and so on.
     */
    static fromArray(rows: ArrayLike<ArrayLike<number | bigint>>, options?: {
        labels?: ArrayLike<LabelInput | null>;
    }): ConfusionMatrix;
    /**
     * From the four outcomes of a binary task, as counts or shares. Class 1 is the positive one.
     *
     * @example
     * ConfusionMatrix.fromCounts({ tp: 30, fp: 10, fn: 20, tn: 40 }).report().classes[1].f1; // 0.6667
     * @param {{ tp: number, fp: number, fn: number, tn: number }} counts
     */
    static fromCounts(counts: {
        tp: number;
        fp: number;
        fn: number;
        tn: number;
    }): ConfusionMatrix;
    /**
     * From what `toJSON` returned, in this release or an earlier one.
     * @param {unknown} value
     */
    static fromJSON(value: unknown): ConfusionMatrix;
    /**
     * The classes: the listed ones in their order, then any others seen, sorted.
     * @returns {Label[]}
     */
    get labels(): Label[];
    /**
     * Adds a batch of rows. It may bring new classes. A batch that is refused changes nothing.
     * @param {Labels} yTrue The true label of each row.
     * @param {Labels} yPred The predicted label of each row.
     * @param {{ sampleWeight?: Weights }} [options]
     */
    update(yTrue: Labels, yPred: Labels, options?: {
        sampleWeight?: Weights;
    }): this;
    /**
     * Adds another matrix's rows to this one, pairing classes by label. The other stays as it is.
     * @param {ConfusionMatrix} other
     */
    merge(other: ConfusionMatrix): this;
    /**
     * The matrix as nested arrays, with truth in rows.
     * @param {{ labels?: ArrayLike<LabelInput | null>, normalize?: 'true' | 'pred' | 'all' }} [options]
     *   `labels` picks and orders the rows and columns. `normalize` gives shares of each row, of each
     *   column or of everything, taken before `labels` cuts any class away.
     * @returns {number[][]}
     */
    toArray(options?: {
        labels?: ArrayLike<LabelInput | null>;
        normalize?: 'true' | 'pred' | 'all';
    }): number[][];
    /**
     * Every score of this matrix, averaged over all of `labels` unless the option picks some.
     * @param {ReportOptions} [options]
     * @returns {Report}
     */
    report(options?: ReportOptions): Report;
    /**
     * A score with its confidence interval: the range that the score on all data like these rows
     * plausibly lies in. The matrix must hold counts of independent rows, not weights or shares.
     *
     * @example
     * ConfusionMatrix.fromCounts({ tp: 30, fp: 10, fn: 20, tn: 40 }).interval('accuracy').low; // 0.6002
     * @template {Average} [A='binary']
     * @param {IntervalMetric} metric
     * @param {IntervalOptions<A>} [options] `average` defaults to `'binary'`; `'none'` gives one
     *   interval a class.
     * @returns {A extends 'none' ? ClassInterval[] : Interval}
     */
    interval<A extends Average = 'binary'>(metric: IntervalMetric, options?: IntervalOptions<A>): A extends 'none' ? ClassInterval[] : Interval;
    /**
     * The non-zero cells, in a form to store or send. `JSON.stringify` calls it.
     * @returns {MatrixJSON}
     */
    toJSON(): MatrixJSON;
}
/**
 * A matrix of checked cells, which it keeps. Labels that are out of order count as listed.
 * @param {Part} part
 */
export declare function matrixOfPart(part: Part): ConfusionMatrix;
/**
 * Counts how often each true class was predicted as each class.
 *
 * @example
 * confusionMatrix(['cat', 'dog', 'dog'], ['cat', 'cat', 'dog']).toArray(); // [[1, 0], [1, 1]]
 * @param {Labels} yTrue The true label of each row.
 * @param {Labels} yPred The predicted label of each row.
 * @param {{ labels?: ArrayLike<LabelInput>, sampleWeight?: Weights }} [options] `labels` come first,
 *   in this order. Other classes follow them, so no row is lost.
 * @returns {ConfusionMatrix}
 */
export declare function confusionMatrix(yTrue: Labels, yPred: Labels, options?: {
    labels?: ArrayLike<LabelInput>;
    sampleWeight?: Weights;
}): ConfusionMatrix;
