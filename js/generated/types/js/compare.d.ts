import type { IntervalMetric, IntervalOptions } from './intervals.js';
import type { LabelInput, Labels, Note } from './types.js';
export type CompareOptions = IntervalOptions<'binary' | 'micro' | 'macro' | 'weighted'> & {
    metric?: IntervalMetric;
    resamples?: number;
    seed?: number;
};
export type Comparison = {
    /**
     * Model A's score.
     */
    a: number;
    /**
     * Model B's score.
     */
    b: number;
    /**
     * `b - a`.
     */
    difference: number;
    /**
     * The lower end of the difference's interval.
     */
    low: number;
    /**
     * Its upper end.
     */
    high: number;
    /**
     * How often two interchangeable models would differ this much, either way.
     */
    pValue: number;
    /**
     * The result in words. Its code follows the p-value: `'b-better'`,
     * `'a-better'`, `'no-clear-difference'` or `'same-predictions'`.
     */
    verdict: Note;
    /**
     * `rough-interval` when a class has too few rows.
     */
    notes: Note[];
};
export type CountedRows = {
    labels: ArrayLike<LabelInput | null>;
    truth: ArrayLike<number>;
    a: ArrayLike<number>;
    b: ArrayLike<number>;
    counts?: ArrayLike<number>;
};
/**
 * The difference between two models on the same rows, with an interval, a p-value and a verdict.
 * Accuracy gets McNemar's exact test, and other metrics a seeded, paired permutation test.
 *
 * @example
 * const yTrue = [1, 1, 1, 1, 1, 1, 0, 0];
 * compareModels(yTrue, [0, 0, 0, 0, 0, 0, 0, 0], yTrue, { metric: 'accuracy' }).pValue; // 0.03125
 * @param {Labels} yTrue The true label of each row.
 * @param {Labels} yPredA Model A's label for each row.
 * @param {Labels} yPredB Model B's label for each row.
 * @param {CompareOptions} [options]
 * @returns {Comparison}
 */
export declare function compareModels(yTrue: Labels, yPredA: Labels, yPredB: Labels, options?: CompareOptions): Comparison;
/**
 * `compareModels` for rows that are already coded, or counted by a `GROUP BY` of the truth and both
 * predictions. It gives the same result as the rows themselves.
 *
 * @example
 * const rows = { labels: [0, 1], truth: [1, 0], a: [0, 0], b: [1, 0], counts: [6, 2] };
 * compareCounts(rows, { metric: 'accuracy' }).pValue; // 0.03125
 * @param {CountedRows} rows
 * @param {CompareOptions} [options]
 * @returns {Comparison}
 */
export declare function compareCounts(rows: CountedRows, options?: CompareOptions): Comparison;
