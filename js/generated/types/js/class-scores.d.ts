import type { Average, LabelInput, LabelSets, Labels, Score, ScoreOptions, Weights } from './types.js';
/**
 * Precision, TP / (TP + FP): how many of the rows predicted as a class really are of it.
 * It matters most when a false alarm is costly.
 *
 * @example
 * precisionScore([1, 1, 0, 0], [1, 1, 1, 1]); // 0.5
 * @template {Average} [A='binary']
 * @param {Labels | LabelSets} yTrue The true label, or labels, of each row.
 * @param {Labels | LabelSets} yPred The predicted label, or labels, of each row.
 * @param {ScoreOptions<A>} [options] `average` defaults to `'binary'`.
 * @returns {Score<A>}
 */
export declare function precisionScore<A extends Average = 'binary'>(yTrue: Labels | LabelSets, yPred: Labels | LabelSets, options?: ScoreOptions<A>): Score<A>;
/**
 * Recall, TP / (TP + FN): how many of a class's rows were found. Also called sensitivity.
 * It matters most when a miss is costly.
 *
 * @example
 * recallScore([1, 1, 0, 0], [1, 0, 0, 0]); // 0.5
 * @template {Average} [A='binary']
 * @param {Labels | LabelSets} yTrue The true label, or labels, of each row.
 * @param {Labels | LabelSets} yPred The predicted label, or labels, of each row.
 * @param {ScoreOptions<A>} [options] `average` defaults to `'binary'`.
 * @returns {Score<A>}
 */
export declare function recallScore<A extends Average = 'binary'>(yTrue: Labels | LabelSets, yPred: Labels | LabelSets, options?: ScoreOptions<A>): Score<A>;
/**
 * Specificity, TN / (TN + FP): how many of the other classes' rows were kept out of a class.
 *
 * @example
 * specificityScore([1, 1, 0, 0], [1, 1, 1, 0]); // 0.5
 * @template {Average} [A='binary']
 * @param {Labels | LabelSets} yTrue The true label, or labels, of each row.
 * @param {Labels | LabelSets} yPred The predicted label, or labels, of each row.
 * @param {ScoreOptions<A>} [options] `average` defaults to `'binary'`.
 * @returns {Score<A>}
 */
export declare function specificityScore<A extends Average = 'binary'>(yTrue: Labels | LabelSets, yPred: Labels | LabelSets, options?: ScoreOptions<A>): Score<A>;
/**
 * F1, 2 TP / (2 TP + FP + FN): the harmonic mean of precision and recall, high only when both are.
 * Time grows with the rows, memory with the classes.
 *
 * @example
 * f1Score(['cat', 'dog', 'dog'], ['cat', 'cat', 'dog'], { average: 'macro' }); // 0.6667
 * @template {Average} [A='binary']
 * @param {Labels | LabelSets} yTrue The true label, or labels, of each row.
 * @param {Labels | LabelSets} yPred The predicted label, or labels, of each row.
 * @param {ScoreOptions<A>} [options] `average` defaults to `'binary'`.
 * @returns {Score<A>}
 */
export declare function f1Score<A extends Average = 'binary'>(yTrue: Labels | LabelSets, yPred: Labels | LabelSets, options?: ScoreOptions<A>): Score<A>;
/**
 * F-beta: an F1 in which recall counts `beta` times as much as precision.
 * A beta of 0 gives precision, and Infinity gives recall.
 *
 * @example
 * fbetaScore([1, 1, 0, 0], [1, 0, 0, 0], { beta: 2 }); // 0.5556
 * @template {Average} [A='binary']
 * @param {Labels | LabelSets} yTrue The true label, or labels, of each row.
 * @param {Labels | LabelSets} yPred The predicted label, or labels, of each row.
 * @param {ScoreOptions<A> & { beta: number }} options `average` defaults to `'binary'`.
 * @returns {Score<A>}
 */
export declare function fbetaScore<A extends Average = 'binary'>(yTrue: Labels | LabelSets, yPred: Labels | LabelSets, options: ScoreOptions<A> & {
    beta: number;
}): Score<A>;
/**
 * F-beta of a precision and a recall that you already have: their weighted harmonic mean.
 *
 * @example
 * fbetaOf(0.75, 0.6); // 0.6667
 * @param {number} precision From 0 to 1.
 * @param {number} recall From 0 to 1.
 * @param {{ beta?: number }} [options] `beta` defaults to 1.
 * @returns {number}
 */
export declare function fbetaOf(precision: number, recall: number, options?: {
    beta?: number;
}): number;
/**
 * The Jaccard index, TP / (TP + FP + FN): intersection over union of a class's true and predicted rows.
 *
 * @example
 * jaccardScore([1, 1, 0, 0], [1, 0, 1, 0]); // 0.3333
 * @template {Average} [A='binary']
 * @param {Labels | LabelSets} yTrue The true label, or labels, of each row.
 * @param {Labels | LabelSets} yPred The predicted label, or labels, of each row.
 * @param {ScoreOptions<A>} [options] `average` defaults to `'binary'`.
 * @returns {Score<A>}
 */
export declare function jaccardScore<A extends Average = 'binary'>(yTrue: Labels | LabelSets, yPred: Labels | LabelSets, options?: ScoreOptions<A>): Score<A>;
/**
 * Precision, recall, F-beta and support from one pass over the rows.
 * As in scikit-learn, `support` is `null` beside an average.
 *
 * @example
 * precisionRecallFscoreSupport([0, 1, 1], [0, 0, 1]).recall; // [1, 0.5]
 * @template {Average} [A='none']
 * @param {Labels | LabelSets} yTrue The true label, or labels, of each row.
 * @param {Labels | LabelSets} yPred The predicted label, or labels, of each row.
 * @param {ScoreOptions<A> & { beta?: number }} [options] `average` defaults to `'none'`, `beta` to 1.
 * @returns {{ precision: Score<A>, recall: Score<A>, fscore: Score<A>, support: A extends 'none' ? number[] : null }}
 */
export declare function precisionRecallFscoreSupport<A extends Average = 'none'>(yTrue: Labels | LabelSets, yPred: Labels | LabelSets, options?: ScoreOptions<A> & {
    beta?: number;
}): {
    precision: Score<A>;
    recall: Score<A>;
    fscore: Score<A>;
    support: A extends 'none' ? number[] : null;
};
/**
 * Each class against the rest, as `[[tn, fp], [fn, tp]]`.
 *
 * @example
 * multilabelConfusionMatrix([0, 1, 1], [0, 0, 1])[1]; // [[1, 0], [1, 1]]
 * @param {Labels | LabelSets} yTrue The true label, or labels, of each row.
 * @param {Labels | LabelSets} yPred The predicted label, or labels, of each row.
 * @param {{ labels?: ArrayLike<LabelInput>, sampleWeight?: Weights }} [options]
 * @returns {[[tn: number, fp: number], [fn: number, tp: number]][]}
 */
export declare function multilabelConfusionMatrix(yTrue: Labels | LabelSets, yPred: Labels | LabelSets, options?: {
    labels?: ArrayLike<LabelInput>;
    sampleWeight?: Weights;
}): [[tn: number, fp: number], [fn: number, tp: number]][];
