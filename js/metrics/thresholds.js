// What each threshold on a vector of scores would give.
import { matrixOfPart } from '../count/confusion-matrix.js';
import { partOfArray } from '../count/matrix-forms.js';
import { F1Error, show } from '../errors.js';
import { sortLabels } from '../input/labels.js';
import { checkBeta, checkChoice, checkOptions } from '../input/options.js';
import { positiveColumn, SCORES_OPTIONS, toRankingInput } from '../input/scores.js';
import { OUTCOME_LENGTH } from '../wasm/metrics.js';
import { withRanking } from '../wasm/ranking.js';
import { bestOf } from './best-threshold.js';

/** @import { ConfusionMatrix } from '../count/confusion-matrix.js' */
/** @import { ScoresOptions } from '../input/scores.js' */
/** @import { Labels, Scores } from '../types.js' */
/** @import { Points, Ranking } from '../wasm/ranking.js' */

/** @import { BestThreshold } from './best-threshold.js' */

/**
 * An entry for each distinct score, highest first, and what they add up to.
 * @typedef {Record<'thresholds' | typeof COUNTS[number] | typeof RATES[number], Float64Array> &
 *   { rocAuc: number, averagePrecision: number, best: BestThreshold }} ThresholdTable
 */

const COUNTS = /** @type {const} */ (['tp', 'fp', 'fn', 'tn']);
const RATES = /** @type {const} */ (['precision', 'recall', 'fpr', 'fscore']);
/** V8 makes a slow hash table of an array that is given a greater length. */
const MOST_LENGTH = 2 ** 24;

/**
 * @template T
 * @param {Labels} yTrue
 * @param {Scores} scores
 * @param {ScoresOptions} options
 * @param {(ranking: Ranking, column: number) => T} work
 */
function withPositiveColumn(yTrue, scores, options, work) {
  const input = toRankingInput(yTrue, scores, options);
  const column = positiveColumn(input, options.posLabel);
  return withRanking(input, {}, (ranking) => work(ranking, column));
}

/**
 * Room for some floats. `new Array` would make room for integers first, at twice the cost.
 * @param {number} length
 * @returns {number[]}
 */
function floats(length) {
  if (length > MOST_LENGTH) return floats(MOST_LENGTH).concat(floats(length - MOST_LENGTH));
  const list = [0.5];
  list.length = length;
  return list;
}

/** @type {(list: number[], start: number, values: Float64Array) => void} */
function fill(list, start, values) {
  for (let i = 0; i < values.length; i++) list[start + i] = values[i];
}

/**
 * A curve's lists, highest threshold first. Counting the points is cheaper than growing the lists.
 * @param {Ranking} ranking
 * @param {number} column
 * @param {boolean} dropIntermediate
 * @param {[first: number[], rest: (points: Points) => Float64Array][]} parts Of each list.
 */
function curveLists(ranking, column, dropIntermediate, parts) {
  let count = 0;
  ranking.walk(column, { dropIntermediate }, ({ thresholds }) => {
    count += thresholds.length;
  });
  const lists = parts.map(([first]) => Object.assign(floats(first.length + count), first));
  let done = 0;
  ranking.walk(column, { dropIntermediate }, (points) => {
    for (const [i, [first, rest]] of parts.entries())
      fill(lists[i], first.length + done, rest(points));
    done += points.thresholds.length;
  });
  return lists;
}

/**
 * The ROC curve: the shares of negatives (`fpr`) and of positives (`tpr`) that score each threshold
 * or more. As in scikit-learn, the thresholds fall from Infinity.
 *
 * @example
 * rocCurve([0, 0, 1, 1], [0.1, 0.4, 0.35, 0.8]).tpr; // [0, 0.5, 0.5, 1, 1]
 * @param {Labels} yTrue The true label of each row.
 * @param {Scores} scores
 * @param {ScoresOptions & { dropIntermediate?: boolean }} [options] `dropIntermediate`, true by
 *   default, leaves out points that do not change the curve's shape.
 * @returns {{ fpr: number[], tpr: number[], thresholds: number[] }}
 */
export function rocCurve(yTrue, scores, options) {
  const given = checkOptions(options, [...SCORES_OPTIONS, 'dropIntermediate']);
  const dropIntermediate = checkChoice('dropIntermediate', given.dropIntermediate ?? true, [
    true,
    false,
  ]);
  const [fpr, tpr, thresholds] = withPositiveColumn(yTrue, scores, given, (ranking, column) =>
    curveLists(ranking, column, dropIntermediate, [
      [[0], (points) => points.rates('fpr', NaN)],
      [[0], (points) => points.rates('recall', NaN)],
      [[Infinity], (points) => points.thresholds],
    ]),
  );
  // A rate of no rows has no value at the first point either.
  for (const rates of [fpr, tpr]) if (Number.isNaN(rates[1])) rates[0] = NaN;
  return { fpr, tpr, thresholds };
}

/**
 * Precision and recall at each threshold. As in scikit-learn, the thresholds rise, and a last point
 * with precision 1 and recall 0 has none.
 *
 * @example
 * precisionRecallCurve([0, 0, 1, 1], [0.1, 0.4, 0.35, 0.8]).recall; // [1, 1, 0.5, 0.5, 0]
 * @param {Labels} yTrue The true label of each row.
 * @param {Scores} scores
 * @param {ScoresOptions} [options]
 * @returns {{ precision: number[], recall: number[], thresholds: number[] }}
 */
export function precisionRecallCurve(yTrue, scores, options) {
  const given = checkOptions(options, SCORES_OPTIONS);
  const lists = withPositiveColumn(yTrue, scores, given, (ranking, column) =>
    curveLists(ranking, column, false, [
      [[1], (points) => points.rates('precision', 0)],
      [[0], (points) => points.rates('recall', 1)],
      [[], (points) => points.thresholds],
    ]),
  );
  const [precision, recall, thresholds] = lists.map((list) => list.reverse());
  return { precision, recall, thresholds };
}

/**
 * Everything that a threshold slider needs, from one sort: the outcomes and rates at each distinct
 * score, both areas and the best threshold. A rate that is 0/0 is 0.
 *
 * @example
 * Array.from(thresholdTable([0, 0, 1, 1], [0.1, 0.4, 0.35, 0.8]).tp); // [1, 1, 2, 2]
 * @param {Labels} yTrue The true label of each row.
 * @param {Scores} scores
 * @param {ScoresOptions & { beta?: number }} [options] `beta`, 1 by default, is that of `fscore`.
 * @returns {ThresholdTable}
 */
export function thresholdTable(yTrue, scores, options) {
  const given = checkOptions(options, [...SCORES_OPTIONS, 'beta']);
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
 * @param {ScoresOptions} [options]
 * @returns {ConfusionMatrix}
 */
export function confusionMatrixAt(yTrue, scores, threshold, options) {
  const given = checkOptions(options, SCORES_OPTIONS);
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
