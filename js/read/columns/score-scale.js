// Whether scores are probabilities or logits, and how logits become probabilities.
import { badOption } from '../../input/options.js';
import { softmax } from '../../wasm/probabilities.js';

/** @import { ReadOptions } from '../types.js' */
/** @import { Profile } from './profile.js' */

/** @typedef {'probabilities' | 'logits' | 'any'} Scale With `'any'`, scores are taken as they are. */

/** Float32 arithmetic overshoots by less. */
const OVERSHOOT = 1e-6;

/** @param {number} score */
export const isOutsideUnit = (score) => score < -OVERSHOOT || score > 1 + OVERSHOOT;

/**
 * The share of the head's rows that add up to about `total`.
 * @param {Profile[]} columns
 */
export function shareAddingUp(columns, total = 1) {
  const sums = columns[0].numbers.map((_, row) =>
    columns.reduce((sum, { numbers }) => sum + numbers[row], 0),
  );
  return sums.filter((sum) => !(Math.abs(sum / total - 1) > 0.03)).length / sums.length;
}

/**
 * A matrix that is neither probabilities nor percentages holds logits. One stray value does not
 * make it so, and a lone column can be ranked on any scale.
 * @type {(columns: Profile[], options: ReadOptions) => Scale}
 */
export function scaleOf(columns, { logits, multilabel }) {
  if (logits !== undefined) return logits ? 'logits' : 'any';
  if (columns.length === 1 || multilabel || shareAddingUp(columns, 100) > 0.5) return 'any';
  const isUnit = !columns.some(({ numbers }) => numbers.some(isOutsideUnit));
  return isUnit || shareAddingUp(columns) > 0.5 ? 'probabilities' : 'logits';
}

/**
 * Percentages and log-probabilities as probabilities.
 * @param {Float64Array} scores
 */
export function asProbabilities(scores) {
  if (scores.every((score) => !(score > 0))) return scores.map(Math.exp);
  return scores.some((score) => score > 1) ? scores.map((score) => score / 100) : scores;
}

/**
 * The probability of one column's class, to the last bit as the kept rows will have it.
 * @type {(logits: ArrayLike<number>[], index: number) => Float64Array}
 */
export function probabilitiesOf(logits, index) {
  const width = logits.length;
  const rows = new Float64Array(logits[0].length * width);
  for (let at = 0; at < rows.length; at++) rows[at] = logits[at % width][Math.floor(at / width)];
  return softmax(rows, width).filter((_, at) => at % width === index);
}

/**
 * A threshold of 0, as raw logits would take, must not pass for a probability.
 * @param {number | undefined} threshold
 */
export function checkThresholdOfLogits(threshold) {
  if (threshold === undefined || (threshold > 0 && threshold <= 1)) return;
  throw badOption('threshold', threshold, 'above 0 and at most 1, as logits become probabilities');
}
