// A comparison in words.

import { checkLevel } from '../input/options.js';

/** @import { Note } from '../types.js' */

/**
 * @typedef {object} Asked
 * @property {string} metric
 * @property {string | null} average
 * @property {number} level
 * @property {keyof typeof TEST_NAMES} test
 * @property {number} [comparisons] How many tests the result is corrected for.
 */

const TEST_NAMES = { mcnemar: 'McNemar’s exact test', 'paired-t': 'paired t-test' };
/** @type {Record<string, string>} */
const METRIC_NAMES = { f1: 'F1', iou: 'IoU' };

/** @param {number} value */
const shown = (value) =>
  value === 0 || Math.abs(value) >= 0.001 ? value.toFixed(4) : value.toPrecision(2);

/** @type {(metric: string, options: { average?: string, level?: number }) => Omit<Asked, 'test'>} */
export const askedOf = (metric, { average, level }) => ({
  metric,
  average: metric === 'accuracy' ? null : (average ?? 'binary'),
  level: checkLevel(level),
});

/**
 * @param {{ difference: number, low: number, high: number, pValue: number }} result
 * @param {number} disagreements The rows on which the predictions differ, or NaN if not known.
 * @param {Asked} asked
 * @returns {Note}
 */
export function verdictOf({ difference, low, high, pValue }, disagreements, asked) {
  const { metric, average, level, test, comparisons = 1 } = asked;
  const details = { ...asked, difference, low, high, pValue, disagreements };
  if (disagreements === 0) {
    return {
      code: 'same-predictions',
      message: 'The two models predict the same for every row.',
      details,
    };
  }
  const name = `${average && average !== 'binary' ? `${average} ` : ''}${METRIC_NAMES[metric] ?? metric}`;
  const p = pValue < 0.0001 ? 'p < 0.0001' : `p = ${Number(pValue.toPrecision(3))}`;
  const percent = Number((level * 100).toPrecision(12));
  const corrected = comparisons > 1 ? `; both corrected for ${comparisons} comparisons` : '';
  const evidence = Number.isNaN(pValue)
    ? 'too few units for a test'
    : `${percent}% interval ${shown(low)} to ${shown(high)}; ${p}, ${TEST_NAMES[test]}${corrected}`;
  const facts = Number.isNaN(difference)
    ? `${name} is 0/0 for one of them`
    : `B − A in ${name} is ${shown(difference)} (${evidence})`;
  // 1 - 0.95 is a little over 0.05, which must not let a p of exactly 0.05 pass.
  if (!(pValue + level < 1)) {
    const message = `These rows do not show that either model is better: ${facts}.`;
    return { code: 'no-clear-difference', message, details };
  }
  const [code, winner] = difference > 0 ? ['b-better', 'B'] : ['a-better', 'A'];
  return { code, message: `Model ${winner} is better: ${facts}.`, details };
}
