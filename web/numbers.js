// Numbers as the elements show them. English and Chinese write them alike.
import { formatScore } from '../js/format/text.js';

const COUNT = new Intl.NumberFormat('en-US', { maximumFractionDigits: 3 });
const SHORT = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 4 });

/**
 * Rounded as Python rounds, so that it can be held against scikit-learn's printout.
 * @param {number} value
 */
export const showScore = (value, digits = 4) =>
  Number.isNaN(value) ? '—' : formatScore(value, digits).replace('-', '−');

/**
 * A count of rows, or a sum of weights.
 * @param {number} count
 */
export const showCount = (count) => (Math.abs(count) < 1 ? SHORT : COUNT).format(count);

/**
 * Without the noise that sums of steps leave in the last digits.
 * @param {number} threshold
 */
export const showThreshold = (threshold) => String(Number(threshold.toPrecision(6)));

/**
 * A percentage that never rounds to all or nothing unless it is.
 * @param {number} share
 */
export function showShare(share) {
  if (share > 0 && share < 0.0005) return '<0.1%';
  if (share < 1 && share >= 0.9995) return '>99.9%';
  return `${Number((share * 100).toFixed(1))}%`;
}
