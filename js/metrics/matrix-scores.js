// Scores of the predictions as a whole.

import { cellsFor } from '../count/class-lists.js';
import { tallyEitherKind } from '../count/multilabel.js';
import { ROW_OPTIONS, tally } from '../count/tally.js';
import { F1Error, showAll } from '../errors.js';
import { toLabelList } from '../input/labels.js';
import { checkChoice, checkOptions } from '../input/options.js';
import {
  accuracy,
  balancedAccuracy,
  hamming,
  kappa,
  matthews,
  outcomesOfCells,
} from '../wasm/metrics.js';

/** @import { Label, LabelInput, LabelSets, Labels, RowOptions } from '../types.js' */

/**
 * @typedef {object} KappaOptions
 * @property {ArrayLike<LabelInput>} [labels] The classes, in order. Rows with any other class on
 *   either side are left out.
 * @property {'linear' | 'quadratic'} [weights] Counts a mistake by its distance in that order.
 */

/**
 * The share of rows that are right. It flatters a model that only ever predicts a common class.
 * A multi-label row is right only if all its labels are.
 *
 * @example
 * accuracyScore([0, 1, 2, 2], [0, 1, 2, 0]); // 0.75
 * @param {Labels | LabelSets} yTrue The true label, or labels, of each row.
 * @param {Labels | LabelSets} yPred The predicted label, or labels, of each row.
 * @param {RowOptions} [options]
 * @returns {number}
 */
export function accuracyScore(yTrue, yPred, options) {
  const counted = tallyEitherKind(yTrue, yPred, checkOptions(options, ROW_OPTIONS));
  return 'samples' in counted ? counted.accuracy : accuracy(counted.outcomes);
}

/**
 * The share of labels that are wrong.
 *
 * @example
 * hammingLoss([0, 1, 2, 2], [0, 1, 2, 0]); // 0.25
 * @param {Labels | LabelSets} yTrue The true label, or labels, of each row.
 * @param {Labels | LabelSets} yPred The predicted label, or labels, of each row.
 * @param {RowOptions} [options]
 * @returns {number}
 */
export function hammingLoss(yTrue, yPred, options) {
  const counted = tallyEitherKind(yTrue, yPred, checkOptions(options, ROW_OPTIONS));
  return 'samples' in counted ? counted.hammingLoss : hamming(counted.outcomes);
}

/**
 * The Matthews correlation between truth and prediction: 1 is perfect, 0 is chance.
 * It is 0 when either side has a single class.
 *
 * @example
 * matthewsCorrcoef([1, 1, 0, 0], [1, 0, 0, 0]); // 0.5774
 * @param {Labels} yTrue The true label of each row.
 * @param {Labels} yPred The predicted label of each row.
 * @param {RowOptions} [options]
 * @returns {number}
 */
export function matthewsCorrcoef(yTrue, yPred, options) {
  return matthews(tally(yTrue, yPred, checkOptions(options, ROW_OPTIONS)).outcomes, 0);
}

/**
 * The mean recall of the classes in the truth: accuracy as if all were equally common.
 *
 * @example
 * balancedAccuracyScore([1, 1, 1, 0], [1, 1, 1, 1]); // 0.5
 * @param {Labels} yTrue The true label of each row.
 * @param {Labels} yPred The predicted label of each row.
 * @param {RowOptions & { adjusted?: boolean }} [options] `adjusted` rescales chance to 0.
 * @returns {number}
 */
export function balancedAccuracyScore(yTrue, yPred, options) {
  const { adjusted = false, ...rows } = checkOptions(options, ['adjusted', ...ROW_OPTIONS]);
  checkChoice('adjusted', adjusted, [true, false]);
  return balancedAccuracy(tally(yTrue, yPred, rows).outcomes, adjusted);
}

/**
 * Cohen's kappa: agreement beyond chance, where 1 is perfect and 0 is chance.
 * It is NaN when both sides have one and the same class.
 *
 * @example
 * cohenKappaScore([1, 2, 3, 3], [1, 2, 3, 2], { weights: 'quadratic' }); // 0.8
 * @param {Labels} yTrue The true label of each row, or one rater's.
 * @param {Labels} yPred The predicted label of each row, or the other rater's.
 * @param {KappaOptions & RowOptions} [options]
 * @returns {number}
 */
export function cohenKappaScore(yTrue, yPred, options) {
  const given = checkOptions(options, ['labels', 'weights', ...ROW_OPTIONS]);
  const weights =
    given.weights == null
      ? undefined
      : checkChoice('weights', given.weights, /** @type {const} */ (['linear', 'quadratic']));
  const listed = given.labels == null ? undefined : toLabelList(given.labels);
  const keepCells = Boolean(listed ?? weights);
  const counted = tally(yTrue, yPred, { ...given, keepCells });
  if (listed) {
    const cells = cellsFor(counted, listed);
    return kappa(outcomesOfCells(cells, listed.length), cells, weights);
  }
  if (weights) checkEvenScale(counted.labels);
  return kappa(counted.outcomes, counted.cells, weights);
}

/**
 * Sorted order is a scale only for consecutive numbers: "high" sorts before "low", and 1, 2, 5
 * would put 5 next to 2.
 * @param {Label[]} classes
 */
function checkEvenScale(classes) {
  const [first] = classes;
  if (typeof first === 'number' && classes.at(-1) === first + classes.length - 1) return;
  throw new F1Error(
    'needs-labels',
    `Weighted kappa needs the order of the classes ${showAll(classes)}. Set labels to every step of the scale, lowest first.`,
    { classes },
  );
}
