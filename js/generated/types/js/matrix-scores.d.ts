import type { LabelInput, LabelSets, Labels, Weights } from './types.js';
export type WeightOptions = {
    /**
     * What each row counts for. Default: 1.
     */
    sampleWeight?: Weights;
};
export type KappaOptions = {
    /**
     * The classes, in order. Rows with any other class on
     * either side are left out.
     */
    labels?: ArrayLike<LabelInput>;
    /**
     * Counts a mistake by its distance in that order.
     */
    weights?: 'linear' | 'quadratic';
    /**
     * What each row counts for. Default: 1.
     */
    sampleWeight?: Weights;
};
/**
 * The share of rows that are right. It flatters a model that only ever predicts a common class.
 * A multi-label row is right only if all its labels are.
 *
 * @example
 * accuracyScore([0, 1, 2, 2], [0, 1, 2, 0]); // 0.75
 * @param {Labels | LabelSets} yTrue The true label, or labels, of each row.
 * @param {Labels | LabelSets} yPred The predicted label, or labels, of each row.
 * @param {WeightOptions} [options]
 * @returns {number}
 */
export declare function accuracyScore(yTrue: Labels | LabelSets, yPred: Labels | LabelSets, options?: WeightOptions): number;
/**
 * The share of labels that are wrong.
 *
 * @example
 * hammingLoss([0, 1, 2, 2], [0, 1, 2, 0]); // 0.25
 * @param {Labels | LabelSets} yTrue The true label, or labels, of each row.
 * @param {Labels | LabelSets} yPred The predicted label, or labels, of each row.
 * @param {WeightOptions} [options]
 * @returns {number}
 */
export declare function hammingLoss(yTrue: Labels | LabelSets, yPred: Labels | LabelSets, options?: WeightOptions): number;
/**
 * The Matthews correlation between truth and prediction: 1 is perfect, 0 is chance.
 * It is 0 when either side has a single class.
 *
 * @example
 * matthewsCorrcoef([1, 1, 0, 0], [1, 0, 0, 0]); // 0.5774
 * @param {Labels} yTrue The true label of each row.
 * @param {Labels} yPred The predicted label of each row.
 * @param {WeightOptions} [options]
 * @returns {number}
 */
export declare function matthewsCorrcoef(yTrue: Labels, yPred: Labels, options?: WeightOptions): number;
/**
 * The mean recall of the classes in the truth: accuracy as if all were equally common.
 *
 * @example
 * balancedAccuracyScore([1, 1, 1, 0], [1, 1, 1, 1]); // 0.5
 * @param {Labels} yTrue The true label of each row.
 * @param {Labels} yPred The predicted label of each row.
 * @param {WeightOptions & { adjusted?: boolean }} [options] `adjusted` rescales chance to 0.
 * @returns {number}
 */
export declare function balancedAccuracyScore(yTrue: Labels, yPred: Labels, options?: WeightOptions & {
    adjusted?: boolean;
}): number;
/**
 * Cohen's kappa: agreement beyond chance, where 1 is perfect and 0 is chance.
 * It is NaN when both sides have one and the same class.
 *
 * @example
 * cohenKappaScore([1, 2, 3, 3], [1, 2, 3, 2], { weights: 'quadratic' }); // 0.8
 * @param {Labels} yTrue The true label of each row, or one rater's.
 * @param {Labels} yPred The predicted label of each row, or the other rater's.
 * @param {KappaOptions} [options]
 * @returns {number}
 */
export declare function cohenKappaScore(yTrue: Labels, yPred: Labels, options?: KappaOptions): number;
