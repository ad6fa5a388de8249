import type { ConfusionMatrix } from './confusion-matrix.js';
import type { LabelInput, Labels, Scores, Weights } from './types.js';
export type ThresholdOptions = {
    /**
     * The class that a high score stands for; all others are negative.
     * It is needed unless the truth is 0/1, ±1 or booleans. Of a score matrix, it picks the column.
     */
    posLabel?: LabelInput;
    /**
     * The class of each column of a score matrix.
     */
    labels?: ArrayLike<LabelInput>;
    /**
     * What each row counts for. Default: 1.
     */
    sampleWeight?: Weights;
};
export type BestThreshold = {
    threshold: number;
    fscore: number;
    precision: number;
    recall: number;
};
export type ThresholdTable = Record<'thresholds' | typeof COUNTS[number] | typeof RATES[number], Float64Array> & {
    rocAuc: number;
    averagePrecision: number;
    best: BestThreshold;
};
declare const COUNTS: readonly ['tp', 'fp', 'fn', 'tn'];
declare const RATES: readonly ['precision', 'recall', 'fpr', 'fscore'];
/**
 * The ROC curve: the shares of negatives (`fpr`) and of positives (`tpr`) that score each threshold
 * or more. As in scikit-learn, the thresholds fall from Infinity.
 *
 * @example
 * rocCurve([0, 0, 1, 1], [0.1, 0.4, 0.35, 0.8]).tpr; // [0, 0.5, 0.5, 1, 1]
 * @param {Labels} yTrue The true label of each row.
 * @param {Scores} scores
 * @param {ThresholdOptions & { dropIntermediate?: boolean }} [options] `dropIntermediate`, true by
 *   default, leaves out points that do not change the curve's shape.
 * @returns {{ fpr: number[], tpr: number[], thresholds: number[] }}
 */
export declare function rocCurve(yTrue: Labels, scores: Scores, options?: ThresholdOptions & {
    dropIntermediate?: boolean;
}): {
    fpr: number[];
    tpr: number[];
    thresholds: number[];
};
/**
 * Precision and recall at each threshold. As in scikit-learn, the thresholds rise, and a last point
 * with precision 1 and recall 0 has none.
 *
 * @example
 * precisionRecallCurve([0, 0, 1, 1], [0.1, 0.4, 0.35, 0.8]).recall; // [1, 1, 0.5, 0.5, 0]
 * @param {Labels} yTrue The true label of each row.
 * @param {Scores} scores
 * @param {ThresholdOptions} [options]
 * @returns {{ precision: number[], recall: number[], thresholds: number[] }}
 */
export declare function precisionRecallCurve(yTrue: Labels, scores: Scores, options?: ThresholdOptions): {
    precision: number[];
    recall: number[];
    thresholds: number[];
};
/**
 * The threshold with the best F-beta; of equally good ones, the highest. A threshold picked on the
 * test rows flatters its score, so pick it on other rows than those you report.
 *
 * @example
 * bestThreshold([0, 0, 1, 1], [0.1, 0.4, 0.35, 0.8]).threshold; // 0.35
 * @param {Labels} yTrue The true label of each row.
 * @param {Scores} scores
 * @param {ThresholdOptions & { beta?: number }} [options] `beta` defaults to 1.
 * @returns {BestThreshold}
 */
export declare function bestThreshold(yTrue: Labels, scores: Scores, options?: ThresholdOptions & {
    beta?: number;
}): BestThreshold;
/**
 * Everything that a threshold slider needs, from one sort: the outcomes and rates at each distinct
 * score, both areas and the best threshold. A rate that is 0/0 is 0.
 *
 * @example
 * Array.from(thresholdTable([0, 0, 1, 1], [0.1, 0.4, 0.35, 0.8]).tp); // [1, 1, 2, 2]
 * @param {Labels} yTrue The true label of each row.
 * @param {Scores} scores
 * @param {ThresholdOptions & { beta?: number }} [options] `beta`, 1 by default, is that of `fscore`.
 * @returns {ThresholdTable}
 */
export declare function thresholdTable(yTrue: Labels, scores: Scores, options?: ThresholdOptions & {
    beta?: number;
}): ThresholdTable;
/**
 * The confusion matrix of predicting positive where `score >= threshold`, compared in the scores'
 * own type: a Float32 score of 0.7 reaches the threshold 0.7. The labels are the truth's if it has
 * two, and otherwise 1 for the positive class and 0 for the rest.
 *
 * @example
 * confusionMatrixAt([0, 0, 1, 1], [0.1, 0.4, 0.35, 0.8], 0.4).toArray(); // [[1, 1], [1, 1]]
 * @param {Labels} yTrue The true label of each row.
 * @param {Scores} scores
 * @param {number} threshold
 * @param {ThresholdOptions} [options]
 * @returns {ConfusionMatrix}
 */
export declare function confusionMatrixAt(yTrue: Labels, scores: Scores, threshold: number, options?: ThresholdOptions): ConfusionMatrix;
export {};
