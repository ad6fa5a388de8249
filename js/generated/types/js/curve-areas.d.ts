import type { LabelInput, Labels, Score, Scores, Weights } from './types.js';
export type AreaAverage = typeof AVERAGES[number];
export type AreaOptions<A extends AreaAverage = AreaAverage> = {
    /**
     * How the columns of a score matrix become one number. Default: `'macro'`.
     * A vector of scores gives one number under every average.
     */
    average?: A;
    /**
     * The class of each column. Text classes need it.
     */
    labels?: ArrayLike<LabelInput>;
    /**
     * The class that a high score stands for. It is needed unless the
     * truth is 0/1, ±1 or booleans. Of a score matrix, it picks that class's column.
     */
    posLabel?: LabelInput;
    /**
     * What each row counts for. Default: 1.
     */
    sampleWeight?: Weights;
};
/** @import { LabelInput, Labels, Score, Scores, Weights } from './types.js' */
/** @typedef {typeof AVERAGES[number]} AreaAverage */
/**
 * @template {AreaAverage} [A=AreaAverage]
 * @typedef {object} AreaOptions
 * @property {A} [average] How the columns of a score matrix become one number. Default: `'macro'`.
 *   A vector of scores gives one number under every average.
 * @property {ArrayLike<LabelInput>} [labels] The class of each column. Text classes need it.
 * @property {LabelInput} [posLabel] The class that a high score stands for. It is needed unless the
 *   truth is 0/1, ±1 or booleans. Of a score matrix, it picks that class's column.
 * @property {Weights} [sampleWeight] What each row counts for. Default: 1.
 */
declare const AVERAGES: readonly ['macro', 'weighted', 'micro', 'none', 'binary'];
/**
 * The area under the ROC curve: the chance that a positive row scores above a negative one, where a
 * tie counts half. It is NaN without both. Each column of a score matrix is one class against the rest.
 *
 * @example
 * rocAucScore([0, 0, 1, 1], [0.1, 0.4, 0.35, 0.8]); // 0.75
 * @template {AreaAverage} [A='macro']
 * @param {Labels} yTrue The true label of each row; beside a score matrix, rows of 0/1 too.
 * @param {Scores} scores
 * @param {AreaOptions<A>} [options]
 * @returns {Score<A>}
 */
export declare function rocAucScore<A extends AreaAverage = 'macro'>(yTrue: Labels, scores: Scores, options?: AreaOptions<A>): Score<A>;
/**
 * Average precision: the mean, over the positive rows, of the precision at each one's score. It
 * sums up the precision-recall curve, and tells more than ROC AUC when positives are rare.
 *
 * @example
 * averagePrecisionScore([0, 0, 1, 1], [0.1, 0.4, 0.35, 0.8]); // 0.8333
 * @template {AreaAverage} [A='macro']
 * @param {Labels} yTrue The true label of each row; beside a score matrix, rows of 0/1 too.
 * @param {Scores} scores
 * @param {AreaOptions<A>} [options]
 * @returns {Score<A>}
 */
export declare function averagePrecisionScore<A extends AreaAverage = 'macro'>(yTrue: Labels, scores: Scores, options?: AreaOptions<A>): Score<A>;
export {};
