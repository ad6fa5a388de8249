// Class labels as the elements show and order them.
import { showLabel } from '../js/format/labels.js';
import { WORDS } from './words/matrix.js';

/** @import { Label } from '../js/index.js' */
/** @import { Language } from './language.js' */

export { compareNaturally, showLabel } from '../js/format/labels.js';

const MOST_NAMED = 5;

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
