// Class labels as the elements show and order them.
import { printable } from '../js/errors.js';
import { WORDS } from './words/matrix.js';

/** @import { Label } from '../js/index.js' */
/** @import { Language } from './language.js' */

const MOST_NAMED = 5;
const natural = new Intl.Collator('en', { numeric: true });

/**
 * @param {Label} label
 * @param {Language} language
 */
export const showLabel = (label, language) =>
  label === null ? WORDS[language].noPrediction : printable(String(label));

/**
 * The first few labels in quotation marks, and how many there are, to stand in a sentence.
 * @param {readonly Label[]} labels
 * @param {Language} language
 */
export function quoteLabels(labels, language) {
  const named = labels.slice(0, MOST_NAMED).map((label) => `“${showLabel(label, language)}”`);
  return WORDS[language].list(named, labels.length);
}

/**
 * The label with this spelling. Attributes and links hold text, whatever the labels' own type.
 * @param {readonly Label[]} labels
 * @param {unknown} wanted
 */
export const findLabel = (labels, wanted) =>
  wanted == null ? undefined : labels.find((one) => one !== null && String(one) === String(wanted));

/**
 * Numbers by value, `c2` before `c10`, and "no prediction" last.
 * @param {Label} a
 * @param {Label} b
 */
export function compareNaturally(a, b) {
  if (a === null || b === null) return Number(a === null) - Number(b === null);
  if (typeof a === 'string' && typeof b === 'string') return natural.compare(a, b);
  return a < b ? -1 : Number(a > b);
}
