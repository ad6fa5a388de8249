import { checkChoice, checkOptions } from '../input/options.js';
import { checkDigits } from './report.js';

/**
 * @typedef {object} FormatOptions
 * @property {typeof FORMATS[number]} [format] Default: `'text'`.
 * @property {number} [digits] Decimal places. Default: 4.
 * @property {'given' | 'name' | 'size'} [order] Of the classes. By name, c2 comes before c10.
 * @property {boolean} [booktabs] LaTeX takes the rules of that package.
 * @property {boolean} [notes] `false` leaves out how the input was read, and the notes.
 */

/** @typedef {Required<FormatOptions>} Style */

/** Each has a file in views/. */
const FORMATS = /** @type {const} */ (['text', 'json', 'markdown', 'csv', 'latex', 'svg', 'html']);

/**
 * @param {FormatOptions} [options]
 * @returns {Style}
 */
export function checkStyle(options) {
  const given = checkOptions(options, ['format', 'digits', 'order', 'booktabs', 'notes']);
  const { format = 'text', digits = 4, order = 'given', booktabs = false, notes = true } = given;
  checkDigits(digits);
  return {
    format: checkChoice('format', format, FORMATS),
    digits,
    order: checkChoice('order', order, ['given', 'name', 'size']),
    booktabs: checkChoice('booktabs', booktabs, [true, false]),
    notes: checkChoice('notes', notes, [true, false]),
  };
}
