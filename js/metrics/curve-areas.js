// How well scores rank the rows, whatever the threshold.
import { checkAverage } from '../input/averages.js';
import { checkChoice, checkOptions } from '../input/options.js';
import { positiveColumn, toRankingInput } from '../input/scores.js';
import { averageArea, withRanking } from '../wasm/ranking.js';

/** @import { LabelInput, Labels, Score, Scores, Weights } from '../types.js' */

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

const AVERAGES = /** @type {const} */ (['macro', 'weighted', 'micro', 'none', 'binary']);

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
export function rocAucScore(yTrue, scores, options) {
  return /** @type {Score<A>} */ (areaOf('rocAuc', yTrue, scores, options));
}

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
export function averagePrecisionScore(yTrue, scores, options) {
  return /** @type {Score<A>} */ (areaOf('averagePrecision', yTrue, scores, options));
}

/**
 * @param {'rocAuc' | 'averagePrecision'} area
 * @param {Labels} yTrue
 * @param {Scores} scores
 * @param {AreaOptions} [options]
 */
function areaOf(area, yTrue, scores, options) {
  const given = checkOptions(options, ['average', 'labels', 'posLabel', 'sampleWeight']);
  const { posLabel } = given;
  const average = checkChoice(
    'average',
    given.average ?? (posLabel == null ? 'macro' : 'binary'),
    AVERAGES,
  );
  const input = toRankingInput(yTrue, scores, given);
  const { columns, columnClasses } = input;
  if (columns === 1) return withRanking(input, {}, (ranking) => ranking.summarize(0)[area]);

  checkAverage(average, posLabel);
  if (average === 'binary' || average === 'micro') {
    const pooled = average === 'micro';
    const column = pooled ? 0 : positiveColumn(input, posLabel);
    return withRanking(input, { pooled }, (ranking) => ranking.summarize(column)[area]);
  }
  const summaries = withRanking(input, {}, (ranking) =>
    columnClasses.map((_, column) => ranking.summarize(column)),
  );
  const areas = summaries.map((summary) => summary[area]);
  if (average === 'none') return areas;
  return averageArea(
    areas,
    average === 'weighted' ? summaries.map(({ support }) => support) : undefined,
  );
}
