// How well scores rank the rows, whatever the threshold.
import { F1Error } from '../errors.js';
import { checkAverage } from '../input/averages.js';
import { badOption, checkChoice, checkOptions } from '../input/options.js';
import { positiveColumn, SCORES_OPTIONS, toRankingInput } from '../input/scores.js';
import { averageArea, meanRowArea, oneAgainstOne, withRanking } from '../wasm/ranking.js';

/** @import { ScoredClasses, ScoresOptions } from '../input/scores.js' */
/** @import { Average, Labels, Score, Scores } from '../types.js' */
/** @import { Area, Ranking } from '../wasm/ranking.js' */
/** @import { ScoreInput } from '../wasm/score-batches.js' */

/**
 * `average` is how the columns of a score matrix become one number. Default: `'macro'`. A vector of
 * scores gives one number under every average.
 * @template {Average} [A=Average]
 * @typedef {ScoresOptions & { average?: A }} AreaOptions
 */

/**
 * @typedef {object} RocOptions
 * @property {'ovr' | 'ovo'} [multiClass] Each class against the rest (the default), or against each
 *   other class in turn, which the sizes of the classes do not sway.
 * @property {number} [maxFpr] Takes the area only up to this false positive rate, scaled so that
 *   chance is still 0.5.
 */

const OPTIONS = ['average', ...SCORES_OPTIONS];
const AVERAGES = /** @type {const} */ (['macro', 'weighted', 'micro', 'samples', 'none', 'binary']);

/**
 * The area under the ROC curve: the chance that a positive row scores above a negative one, where a
 * tie counts half. It is NaN without both. Each column of a score matrix is one class against the rest.
 *
 * @example
 * rocAucScore([0, 0, 1, 1], [0.1, 0.4, 0.35, 0.8]); // 0.75
 * @template {Average} [A='macro']
 * @param {Labels} yTrue The true label of each row; beside a score matrix, rows of 0/1 too.
 * @param {Scores} scores
 * @param {AreaOptions<A> & RocOptions} [options]
 * @returns {Score<A>}
 */
export function rocAucScore(yTrue, scores, options) {
  const given = checkOptions(options, [...OPTIONS, 'multiClass', 'maxFpr']);
  return /** @type {Score<A>} */ (areaOf('rocAuc', yTrue, scores, given));
}

/**
 * Average precision: the mean, over the positive rows, of the precision at each one's score. It
 * sums up the precision-recall curve, and tells more than ROC AUC when positives are rare.
 *
 * @example
 * averagePrecisionScore([0, 0, 1, 1], [0.1, 0.4, 0.35, 0.8]); // 0.8333
 * @template {Average} [A='macro']
 * @param {Labels} yTrue The true label of each row; beside a score matrix, rows of 0/1 too.
 * @param {Scores} scores
 * @param {AreaOptions<A>} [options]
 * @returns {Score<A>}
 */
export function averagePrecisionScore(yTrue, scores, options) {
  const given = checkOptions(options, OPTIONS);
  return /** @type {Score<A>} */ (areaOf('averagePrecision', yTrue, scores, given));
}

/**
 * @param {Area} area
 * @param {Labels} yTrue
 * @param {Scores} scores
 * @param {AreaOptions & RocOptions} options
 */
function areaOf(area, yTrue, scores, options) {
  const { posLabel } = options;
  const average = checkChoice(
    'average',
    options.average ?? (posLabel == null ? 'macro' : 'binary'),
    AVERAGES,
  );
  const isPairwise =
    checkChoice('multiClass', options.multiClass ?? 'ovr', ['ovr', 'ovo']) === 'ovo';
  const maxFpr = checkMaxFpr(options.maxFpr ?? 1);
  const input = toRankingInput(yTrue, scores, options);
  // The logistic function keeps a column's order, but would round its extremes into ties.
  if (!input.hasRivalColumns) input.logits = false;

  /** @type {(ranking: Ranking, column: number) => { value: number, support: number }} */
  const measure = (ranking, column) => {
    const { [area]: whole, support } = ranking.summarize(column);
    return { value: maxFpr < 1 ? ranking.partialRocAuc(column, maxFpr) : whole, support };
  };
  if (input.columns === 1) return withRanking(input, {}, (ranking) => measure(ranking, 0).value);

  checkAverage(average, posLabel);
  if (isPairwise) return pairwiseArea(input, average, maxFpr);
  if (average === 'samples') return meanRowArea(input, area, maxFpr);
  if (average === 'binary' || average === 'micro') {
    const pooled = average === 'micro';
    const column = pooled ? 0 : positiveColumn(input, posLabel);
    return withRanking(input, { pooled }, (ranking) => measure(ranking, column).value);
  }
  const measured = withRanking(input, {}, (ranking) =>
    input.columnClasses.map((_, column) => measure(ranking, column)),
  );
  const areas = measured.map(({ value }) => value);
  if (average === 'none') return areas;
  return averageArea(
    areas,
    average === 'weighted' ? measured.map(({ support }) => support) : undefined,
  );
}

/** @param {unknown} maxFpr */
function checkMaxFpr(maxFpr) {
  if (typeof maxFpr === 'number' && maxFpr > 0 && maxFpr <= 1) return maxFpr;
  throw badOption('maxFpr', maxFpr, 'a number above 0, and 1 at most');
}

/**
 * @param {ScoreInput & ScoredClasses} input
 * @param {Average} average
 * @param {number} maxFpr
 */
function pairwiseArea(input, average, maxFpr) {
  if (!input.hasRivalColumns || maxFpr < 1 || !['macro', 'weighted'].includes(average)) {
    const message =
      "multiClass 'ovo' needs one label a row, the average 'macro' or 'weighted', and no maxFpr.";
    throw new F1Error('bad-option', message, { option: 'multiClass' });
  }
  const supports = input.supports();
  /** @param {number[]} [balanceBy] */
  const areas = (balanceBy) =>
    withRanking(input, { balanceBy }, (ranking) =>
      supports.map((_, column) => ranking.summarize(column).rocAuc),
    );
  return oneAgainstOne(areas(supports), average === 'weighted' ? areas() : undefined, supports);
}
