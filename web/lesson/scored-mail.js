// The filter of the chapter on curves: ten groups of emails, each group with one score.
import { notchedSlider } from './parts.js';
import { CURVES } from './words/curves.js';

/** @import { Language } from '../language.js' */

const SCORES = [0.05, 0.15, 0.25, 0.35, 0.45, 0.55, 0.65, 0.75, 0.85, 0.95];
/** Of 100 spam emails, those with each score. Normal mail is their mirror image, so an even mix is calibrated. */
const SPAM = [1, 3, 5, 7, 9, 11, 13, 15, 17, 19];
const PERCENTAGES = [1, 2, 5, 10, 20, 50];

export const EVEN_MIX = 50;

/**
 * A weighted row for the spam of each group, and one for its normal mail.
 * @param {number} percentage The share of spam.
 * @param {string[]} labels Spam, then normal.
 */
export function scoredMail(percentage, labels) {
  // Spam grows rare because more normal mail comes, so all counts stay whole.
  const normal = SPAM.map((count) => count * (100 / percentage - 1)).reverse();
  return {
    truth: labels.flatMap((label) => SCORES.map(() => label)),
    scores: [...SCORES, ...SCORES],
    options: { posLabel: labels[0], sampleWeight: [...SPAM, ...normal] },
  };
}

/**
 * @param {Language} language
 * @param {number} percentage
 * @param {(percentage: number) => void} set
 */
export const spamSlider = (language, percentage, set) =>
  notchedSlider({
    label: CURVES[language].share,
    values: PERCENTAGES,
    value: percentage,
    shown: `${percentage}%`,
    set,
  });
