// Scores of each class against the rest, and their averages.

import { outcomesFor } from '../count/class-lists.js';
import { tallyEitherKind } from '../count/multilabel.js';
import { ROW_OPTIONS } from '../count/tally.js';
import { F1Error, show } from '../errors.js';
import { averagedClasses, checkAverage, checkOneLabelAverage } from '../input/averages.js';
import { toLabelList } from '../input/labels.js';
import { checkBeta, checkOptions, checkZeroDivision } from '../input/options.js';
import {
  averageScore,
  classScores,
  fbetaOfRates,
  metrics,
  OUTCOME_LENGTH,
  supports,
} from '../wasm/metrics.js';

/** @import { Average, LabelInput, LabelSets, Labels, RowOptions, Score, ScoreOptions } from '../types.js' */
/** @import { Metric } from '../wasm/metrics.js' */

const OPTIONS = ['average', 'labels', 'posLabel', 'zeroDivision', ...ROW_OPTIONS];
const BETA_OPTIONS = [...OPTIONS, 'beta'];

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
export function precisionScore(yTrue, yPred, options) {
  return scoreLabels('precision', yTrue, yPred, options);
}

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
export function recallScore(yTrue, yPred, options) {
  return scoreLabels('recall', yTrue, yPred, options);
}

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
export function specificityScore(yTrue, yPred, options) {
  return scoreLabels('specificity', yTrue, yPred, options);
}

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
export function f1Score(yTrue, yPred, options) {
  return scoreLabels('fbeta', yTrue, yPred, options);
}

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
export function fbetaScore(yTrue, yPred, options) {
  const given = checkOptions(options, BETA_OPTIONS);
  return prepare(yTrue, yPred, given, checkBeta(given.beta), 'binary').score('fbeta');
}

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
export function fbetaOf(precision, recall, options) {
  const { beta = 1 } = checkOptions(options, ['beta']);
  return fbetaOfRates(
    checkRate('precision', precision),
    checkRate('recall', recall),
    checkBeta(beta),
  );
}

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
export function jaccardScore(yTrue, yPred, options) {
  return scoreLabels('jaccard', yTrue, yPred, options);
}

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
export function precisionRecallFscoreSupport(yTrue, yPred, options) {
  const given = checkOptions(options, BETA_OPTIONS);
  const { score, support } = prepare(yTrue, yPred, given, checkBeta(given.beta ?? 1), 'none');
  return {
    precision: score('precision'),
    recall: score('recall'),
    fscore: score('fbeta'),
    support: /** @type {A extends 'none' ? number[] : null} */ (support()),
  };
}

/**
 * Each class against the rest, as `[[tn, fp], [fn, tp]]`.
 *
 * @example
 * multilabelConfusionMatrix([0, 1, 1], [0, 0, 1])[1]; // [[1, 0], [1, 1]]
 * @param {Labels | LabelSets} yTrue The true label, or labels, of each row.
 * @param {Labels | LabelSets} yPred The predicted label, or labels, of each row.
 * @param {RowOptions & { labels?: ArrayLike<LabelInput> }} [options]
 * @returns {[[tn: number, fp: number], [fn: number, tp: number]][]}
 */
export function multilabelConfusionMatrix(yTrue, yPred, options) {
  const given = checkOptions(options, ['labels', ...ROW_OPTIONS]);
  const { outcomes } = prepare(yTrue, yPred, given, 1, 'none');
  return Array.from({ length: outcomes.length / OUTCOME_LENGTH }, (_, i) => {
    const [tp, fp, fn, tn] = outcomes.subarray(i * OUTCOME_LENGTH);
    return [
      [tn, fp],
      [fn, tp],
    ];
  });
}

/**
 * @template {Average} A
 * @param {Metric} metric
 * @param {Labels | LabelSets} yTrue
 * @param {Labels | LabelSets} yPred
 * @param {ScoreOptions<A>} [options]
 */
function scoreLabels(metric, yTrue, yPred, options) {
  const given = checkOptions(options, OPTIONS);
  // In one run, the score reuses the pages that the count has freed.
  return metrics.run(() => prepare(yTrue, yPred, given, 1, 'binary').score(metric));
}

/**
 * Checks the options and counts the rows once, for any number of scores.
 * @template {Average} A
 * @param {Labels | LabelSets} yTrue
 * @param {Labels | LabelSets} yPred
 * @param {ScoreOptions<A>} options
 * @param {number} beta
 * @param {Average} defaultAverage
 */
function prepare(yTrue, yPred, options, beta, defaultAverage) {
  const { average: givenAverage = defaultAverage, labels, posLabel } = options;
  const { sampleWeight, ignore, flatten } = options;
  const average = checkAverage(givenAverage, posLabel);
  const settings = { beta, zeroDivision: checkZeroDivision(options.zeroDivision) };
  const listed = labels == null ? undefined : toLabelList(labels);

  const counted = tallyEitherKind(yTrue, yPred, {
    sampleWeight,
    ignore,
    flatten,
    listed,
    beta,
    zeroDivision: settings.zeroDivision,
    scoresRows: average === 'samples',
  });
  const samples = 'samples' in counted ? counted.samples : undefined;
  if (!samples) checkOneLabelAverage(average);
  else if (average === 'binary') throw multilabelIsNotBinary();
  const takesAll = average !== 'binary' && !listed && counted.labels.at(-1) !== null;
  const outcomes = takesAll
    ? counted.outcomes
    : outcomesFor(counted, averagedClasses(counted.labels, average, { labels, posLabel }));
  /** @param {Metric} metric */
  const score = (metric) => {
    if (average === 'samples') return samples?.[metric];
    if (average === 'none') return classScores(outcomes, metric, settings);
    // The micro average of one class is that class's score.
    return averageScore(outcomes, metric, average === 'binary' ? 'micro' : average, settings);
  };
  return {
    outcomes,
    support: () => (average === 'none' ? supports(outcomes) : null),
    score: /** @type {(metric: Metric) => Score<A>} */ (score),
  };
}

function multilabelIsNotBinary() {
  return new F1Error(
    'not-binary',
    'average is "binary", but the data is multi-label. Set average to "macro", "micro", "weighted", "samples" or "none". For a mask of 0 and 1, set flatten.',
  );
}

/**
 * @param {string} argument
 * @param {unknown} value
 */
function checkRate(argument, value) {
  if (typeof value === 'number' && value >= 0 && value <= 1) return value;
  const message = `${argument} is ${show(value)}. Give a number from 0 to 1.`;
  throw new F1Error('bad-input', message, { argument, value });
}
