// Whether a model's confidence is earned.
import { checkOptions } from '../input/options.js';
import { positiveColumn, SCORES_OPTIONS } from '../input/scores.js';
import { NO_CLASS } from '../wasm/metrics.js';
import { calibrationOf, mistakesOf } from '../wasm/probabilities.js';
import { checkCount, toOneLabelInput } from './input.js';

/** @import { ScoresOptions } from '../input/scores.js' */
/** @import { Label, Labels, Scores } from '../types.js' */

/**
 * The rows whose probability is above `low` and `high` at most. The first bin also takes 0.
 * @typedef {object} Bin
 * @property {number} low
 * @property {number} high
 * @property {number} count The rows, or their weight.
 * @property {number} predicted Their mean probability; NaN in an empty bin.
 * @property {number} observed The share of them that are of the class; NaN in an empty bin.
 */

/**
 * @typedef {object} Calibration
 * @property {number} ece The expected calibration error: the mean, over the rows, of the gap between
 *   their bin's `predicted` and `observed`.
 * @property {Bin[]} bins
 */

/**
 * @typedef {object} ConfidentMistake
 * @property {number} row From 0.
 * @property {Label} truth
 * @property {Label} predicted
 * @property {number} confidence The probability of the predicted class.
 * @property {number} trueProbability That of the true class.
 */

const MAX_BINS = 10_000;
/** They are kept in order by insertion, which is quick for a list that a person can read. */
const MAX_MISTAKES = 10_000;

/**
 * Whether things that were given 80% happen 80% of the time. It bins the positive class's
 * probability or, with more than two columns and no `posLabel`, that of each row's chosen class.
 *
 * @example
 * calibration([0, 0, 1, 1], [0.1, 0.4, 0.35, 0.8], { bins: 2 }).ece; // 0.0875
 * @param {Labels} yTrue The true label of each row, or one-hot rows.
 * @param {Scores} scores The positive class's probability, or a column for each class.
 * @param {ScoresOptions & { bins?: number }} [options] `bins`, 10 by default, are equally wide.
 * @returns {Calibration}
 */
export function calibration(yTrue, scores, options) {
  const given = checkOptions(options, [...SCORES_OPTIONS, 'bins']);
  const bins = checkCount('bins', given.bins ?? 10, MAX_BINS);
  const input = toOneLabelInput(yTrue, scores, given);
  const isChosen = input.columns > 2 && given.posLabel == null;
  return calibrationOf(input, isChosen ? NO_CLASS : positiveColumn(input, given.posLabel), bins);
}

/**
 * The wrong rows that the model was surest of, surest first. Often it is their label that is wrong.
 * A row's prediction is its highest column; a lone column predicts its class from 0.5 up.
 *
 * @example
 * confidentMistakes([0, 0, 1, 1], [0.1, 0.9, 0.35, 0.8]).map(({ row }) => row); // [1, 2]
 * @param {Labels} yTrue The true label of each row, or one-hot rows.
 * @param {Scores} scores The positive class's probability, or a column for each class.
 * @param {ScoresOptions & { count?: number }} [options] `count`, 10 by default, is the most to give.
 * @returns {ConfidentMistake[]} Beside a lone column, the other class is `null` unless the truth has just one.
 */
export function confidentMistakes(yTrue, scores, options) {
  const given = checkOptions(options, [...SCORES_OPTIONS, 'count']);
  const count = checkCount('count', given.count ?? 10, MAX_MISTAKES);
  const input = toOneLabelInput(yTrue, scores, given);
  const { classes, columnClasses, givenRow } = input;
  const others = classes.filter((label) => label !== columnClasses[0]);
  /** @param {number} column */
  const labelOf = (column) => columnClasses[column] ?? (others.length === 1 ? others[0] : null);
  return mistakesOf(input, count).map(({ row, truth, predicted, ...probabilities }) => ({
    row: givenRow(row),
    truth: labelOf(truth),
    predicted: labelOf(predicted),
    ...probabilities,
  }));
}
