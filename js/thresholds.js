// What each threshold on a vector of scores would give.
import { matrixOfPart } from './confusion-matrix.js';
import { F1Error, show } from './errors.js';
import { sortLabels } from './input/labels.js';
import { checkBeta, checkChoice, checkOptions } from './input/options.js';
import { partOfArray } from './matrix-forms.js';
import { positiveColumn, toRankingInput } from './ranking-input.js';
import { OUTCOME_LENGTH } from './wasm/metrics.js';
import { withRanking } from './wasm/ranking.js';

/** @import { ConfusionMatrix } from './confusion-matrix.js' */
/** @import { LabelInput, Labels, Scores, Weights } from './types.js' */
/** @import { Ranking, Summary } from './wasm/ranking.js' */

/**
 * @typedef {object} ThresholdOptions
 * @property {LabelInput} [posLabel] The class that a high score stands for; all others are negative.
 *   It is needed unless the truth is 0/1, ±1 or booleans. Of a score matrix, it picks the column.
 * @property {ArrayLike<LabelInput>} [labels] The class of each column of a score matrix.
 * @property {Weights} [sampleWeight] What each row counts for. Default: 1.
 */

/** @typedef {{ threshold: number, fscore: number, precision: number, recall: number }} BestThreshold */

/**
 * An entry for each distinct score, highest first, and what they add up to.
 * @typedef {Record<'thresholds' | typeof COUNTS[number] | typeof RATES[number], Float64Array> &
 *   { rocAuc: number, averagePrecision: number, best: BestThreshold }} ThresholdTable
 */

const OPTIONS = ['posLabel', 'labels', 'sampleWeight'];
const COUNTS = /** @type {const} */ (['tp', 'fp', 'fn', 'tn']);
const RATES = /** @type {const} */ (['precision', 'recall', 'fpr', 'fscore']);
/** Windows that hold under 2^25 points. V8 makes a longer `new Array` a slow hash table. */
const MOST_PARTS = 16_000;

/**
 * @template T
 * @param {Labels} yTrue
 * @param {Scores} scores
 * @param {ThresholdOptions} options
 * @param {(ranking: Ranking, column: number) => T} work
 */
function withPositiveColumn(yTrue, scores, options, work) {
  const input = toRankingInput(yTrue, scores, options);
  const column = positiveColumn(input, options.posLabel);
  return withRanking(input, {}, (ranking) => work(ranking, column));
}

/**
 * Joins the windows of a walk. An array that grew by pushing would take five times as long.
 * @param {Float64Array[]} parts
 * @returns {number[]}
 */
function joined(parts) {
  if (parts.length > MOST_PARTS) {
    return joined(parts.slice(0, MOST_PARTS)).concat(joined(parts.slice(MOST_PARTS)));
  }
  /** @type {number[]} */
  const list = new Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) for (let i = 0; i < part.length; i++) list[at++] = part[i];
  return list;
}

/** @type {(summary: Summary) => BestThreshold} */
const bestOf = ({ threshold, fscore, precision, recall }) => ({
  threshold,
  fscore,
  precision,
  recall,
});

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
export function rocCurve(yTrue, scores, options) {
  const given = checkOptions(options, [...OPTIONS, 'dropIntermediate']);
  const dropIntermediate = checkChoice('dropIntermediate', given.dropIntermediate ?? true, [
    true,
    false,
  ]);
  const [fpr, tpr, thresholds] = [0, 0, Infinity].map((first) => [Float64Array.of(first)]);
  withPositiveColumn(yTrue, scores, given, (ranking, column) =>
    ranking.walk(column, { dropIntermediate }, (points) => {
      thresholds.push(points.thresholds.slice());
      fpr.push(points.rates('fpr', NaN).slice());
      tpr.push(points.rates('recall', NaN).slice());
    }),
  );
  // A rate of no rows has no value at the first point either.
  for (const rates of [fpr, tpr]) if (Number.isNaN(rates[1][0])) rates[0][0] = NaN;
  return { fpr: joined(fpr), tpr: joined(tpr), thresholds: joined(thresholds) };
}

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
export function precisionRecallCurve(yTrue, scores, options) {
  const [precision, recall, thresholds] = [[1], [0], []].map((first) => [Float64Array.from(first)]);
  withPositiveColumn(yTrue, scores, checkOptions(options, OPTIONS), (ranking, column) =>
    ranking.walk(column, {}, (points) => {
      thresholds.push(points.thresholds.slice());
      precision.push(points.rates('precision', 0).slice());
      recall.push(points.rates('recall', 1).slice());
    }),
  );
  return {
    precision: joined(precision).reverse(),
    recall: joined(recall).reverse(),
    thresholds: joined(thresholds).reverse(),
  };
}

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
export function bestThreshold(yTrue, scores, options) {
  const given = checkOptions(options, [...OPTIONS, 'beta']);
  const beta = checkBeta(given.beta ?? 1);
  return bestOf(
    withPositiveColumn(yTrue, scores, given, (ranking, column) => ranking.summarize(column, beta)),
  );
}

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
export function thresholdTable(yTrue, scores, options) {
  const given = checkOptions(options, [...OPTIONS, 'beta']);
  const beta = checkBeta(given.beta ?? 1);
  return withPositiveColumn(yTrue, scores, given, (ranking, column) => {
    const summary = ranking.summarize(column, beta);
    const { rocAuc, averagePrecision, thresholdCount } = summary;
    const lists = ['thresholds', ...COUNTS, ...RATES].map((name) => [
      name,
      new Float64Array(thresholdCount),
    ]);
    /** @type {ThresholdTable} */
    const table = { ...Object.fromEntries(lists), rocAuc, averagePrecision, best: bestOf(summary) };
    let done = 0;
    ranking.walk(column, { beta }, ({ thresholds, outcomes, rates }) => {
      table.thresholds.set(thresholds, done);
      for (const rate of RATES) table[rate].set(rates(rate, 0), done);
      for (const [field, name] of COUNTS.entries()) {
        const list = table[name];
        for (let i = 0; i < thresholds.length; i++)
          list[done + i] = outcomes[i * OUTCOME_LENGTH + field];
      }
      done += thresholds.length;
    });
    return table;
  });
}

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
export function confusionMatrixAt(yTrue, scores, threshold, options) {
  const given = checkOptions(options, OPTIONS);
  if (typeof threshold !== 'number' || Number.isNaN(threshold)) {
    const message = `threshold is ${show(threshold)}. Give a number.`;
    throw new F1Error('bad-input', message, { argument: 'threshold', value: threshold });
  }
  const input = toRankingInput(yTrue, scores, given);
  const column = positiveColumn(input, given.posLabel);
  const [tp, fp, fn, tn] = withRanking(input, {}, (ranking) =>
    ranking.outcomesAt(column, input.inOwnType(threshold)),
  );
  const positive = input.columnClasses[column];
  const others = input.classes.filter((label) => label !== positive);
  const [no, yes] = others.length === 1 ? [others[0], positive] : [0, 1];
  const labels = sortLabels([no, yes]);
  const rows =
    labels[0] === no
      ? [
          [tn, fp],
          [fn, tp],
        ]
      : [
          [tp, fn],
          [fp, tn],
        ];
  return matrixOfPart({ ...partOfArray(rows, labels), kind: input.weights ? 'weights' : 'counts' });
}
