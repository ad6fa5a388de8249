// Class labels as people see them, and the words around a matrix.
import { printable } from '../errors.js';

/** @import { Label } from '../types.js' */

/** @typedef {'en' | 'zh'} Language */

export const MATRIX_WORDS = {
  title: { en: 'Confusion matrix', zh: '混淆矩阵' },
  trueAxis: { en: 'True class', zh: '真实类别' },
  predictedAxis: { en: 'Predicted class', zh: '预测类别' },
  noPrediction: { en: '(no prediction)', zh: '（无预测）' },
};

/** Made at its first use, since that takes as long as scoring a small file. @type {Intl.Collator | undefined} */
let natural;

/**
 * @param {Label} label
 * @param {Language} language
 */
export const showLabel = (label, language) =>
  label === null ? MATRIX_WORDS.noPrediction[language] : printable(String(label));

/**
 * Numbers by value, `c2` before `c10`, and "no prediction" last.
 * @param {Label} a
 * @param {Label} b
 */
export function compareNaturally(a, b) {
  if (a === null || b === null) return Number(a === null) - Number(b === null);
  if (typeof a !== 'string' || typeof b !== 'string') return a < b ? -1 : Number(a > b);
  natural ??= new Intl.Collator('en', { numeric: true });
  return natural.compare(a, b);
}
