// Numbers as the elements show them. English and Chinese write them alike.
import { formatScore } from '../js/format/text.js';

export { showCount, showShare } from '../js/format/counts.js';

/**
 * Rounded as Python rounds, so that it can be held against scikit-learn's printout.
 * @param {number} value
 */
export const showScore = (value, digits = 4) =>
  Number.isNaN(value) ? '—' : formatScore(value, digits).replace('-', '−');
