// Scores of a model's probabilities that are a mean over the rows.
import { indexesOf } from '../count/class-lists.js';
import { sortLabels } from '../input/labels.js';
import { checkChoice, checkOptions } from '../input/options.js';
import { SCORES_OPTIONS } from '../input/scores.js';
import { brierOf, logLossOf, topKOf } from '../wasm/probabilities.js';
import { checkCount, toOneLabelInput } from './input.js';

/** @import { ScoresOptions } from '../input/scores.js' */
/** @import { Labels, Scores } from '../types.js' */

/** @param {{ normalize?: unknown }} options */
const meanOrSum = ({ normalize }) =>
  checkChoice('normalize', normalize ?? true, [true, false]) ? 'mean' : 'sum';

/**
 * Log loss, or cross-entropy: the mean of −ln of the probability that each row gave to its true
 * class. Lower is better, and one sure mistake outweighs many doubts. Probabilities are clipped to
 * their type's epsilon, so a 0 costs 36.04, or 15.94 in a Float32Array.
 *
 * @example
 * logLoss([0, 0, 1, 1], [0.1, 0.4, 0.35, 0.8]); // 0.4723
 * @param {Labels} yTrue The true label of each row, or one-hot rows.
 * @param {Scores} scores The positive class's probability, or a column for each class.
 * @param {ScoresOptions & { normalize?: boolean }} [options] `normalize: false` gives the sum.
 * @returns {number}
 */
export function logLoss(yTrue, scores, options) {
  const given = checkOptions(options, [...SCORES_OPTIONS, 'normalize']);
  return logLossOf(toOneLabelInput(yTrue, scores, given))[meanOrSum(given)];
}

/**
 * The Brier score: the mean squared distance between the probabilities and what happened. Lower is
 * better. It runs from 0 to 1 for two classes, and to 2 for more.
 *
 * @example
 * brierScoreLoss([0, 0, 1, 1], [0.1, 0.4, 0.35, 0.8]); // 0.1581
 * @param {Labels} yTrue The true label of each row, or one-hot rows.
 * @param {Scores} scores The positive class's probability, or a column for each class.
 * @param {ScoresOptions & { scaleByHalf?: boolean | 'auto' }} [options] `scaleByHalf` makes the range
 *   0 to 1, or (`false`) 0 to 2, whatever the number of classes.
 * @returns {number}
 */
export function brierScoreLoss(yTrue, scores, options) {
  const given = checkOptions(options, [...SCORES_OPTIONS, 'scaleByHalf']);
  const scale = checkChoice('scaleByHalf', given.scaleByHalf ?? 'auto', ['auto', true, false]);
  const input = toOneLabelInput(yTrue, scores, given);
  return brierOf(input, scale === 'auto' ? input.columns <= 2 : scale === true).mean;
}

/**
 * The share of rows whose true class is among their k highest scores, which may be logits. As in
 * scikit-learn, of equal scores the class that sorts last comes first.
 *
 * @example
 * topKAccuracyScore([0, 1, 2], [[0.5, 0.3, 0.2], [0.6, 0.3, 0.1], [0.7, 0.2, 0.1]]); // 0.6667
 * @param {Labels} yTrue The true label of each row, or one-hot rows.
 * @param {Scores} scores
 * @param {ScoresOptions & { k?: number, normalize?: boolean }} [options] `k` defaults to 2.
 *   `normalize: false` gives the number of such rows.
 * @returns {number}
 */
export function topKAccuracyScore(yTrue, scores, options) {
  const given = checkOptions(options, [...SCORES_OPTIONS, 'k', 'normalize']);
  const k = checkCount('k', given.k ?? 2);
  const input = toOneLabelInput(yTrue, scores, given);
  const { columnClasses, columns } = input;
  const tieRanks = indexesOf(columnClasses, sortLabels([...columnClasses]));
  return topKOf(input, Math.min(k, columns + 1), tieRanks)[meanOrSum(given)];
}
