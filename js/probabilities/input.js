// What the functions of probabilities ask of their arguments, beyond what all score functions do.
import { F1Error } from '../errors.js';
import { badOption } from '../input/options.js';
import { toScoreInput } from '../input/scores.js';

/** @import { ScoresOptions } from '../input/scores.js' */

/**
 * @param {unknown} yTrue
 * @param {unknown} scores
 * @param {ScoresOptions} options
 */
export function toOneLabelInput(yTrue, scores, options) {
  const input = toScoreInput(yTrue, scores, options);
  if (input.truth) return input;
  throw new F1Error(
    'bad-input',
    'yTrue has rows that are not one-hot, where one label a row is needed. For multi-label data, set flatten to score every cell as a yes or no.',
    { argument: 'yTrue' },
  );
}

/**
 * @param {string} option
 * @param {unknown} value
 * @param {number} [most]
 */
export function checkCount(option, value, most = Infinity) {
  if (typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= most)
    return value;
  const range = most === Infinity ? ', 1 or more' : ` from 1 to ${most.toLocaleString('en-US')}`;
  throw badOption(option, value, `a whole number${range}`);
}
