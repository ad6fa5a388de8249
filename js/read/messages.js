// The reader's errors and notes. Each is worded from its details alone, so that a page can word it anew.
import { F1Error } from '../errors.js';
import { CHOICES } from './wordings/choices.js';
import { ERRORS } from './wordings/errors.js';
import { NOTES } from './wordings/notes.js';

/** @import { Note } from '../types.js' */
/** @import { ReadOptions } from './types.js' */
/** @import { Wordings } from './wordings/phrases.js' */

/**
 * @param {Wordings} wordings
 * @param {string} code
 * @param {Record<string, unknown>} details
 */
function word(wordings, code, details) {
  const wording = wordings[code];
  return (typeof wording === 'function' ? wording : wording[String(details.reason)])(details);
}

/**
 * @param {string} code
 * @param {Record<string, unknown>} [details]
 */
export function fault(code, details = {}) {
  return new F1Error(code, word(ERRORS, code, details), details);
}

/** @typedef {{ code: string, details?: Record<string, unknown>, options: ReadOptions }} Choice */

/**
 * A question: reading again with one choice's options added settles it.
 * @param {string} code
 * @param {Record<string, unknown>} details
 * @param {Choice[]} offered The likeliest first.
 */
export function ask(code, details, offered) {
  const choices = offered.map(({ options, code, details = {} }) => ({
    options,
    description: word(CHOICES, code, details),
    code,
    details,
  }));
  return fault(code, choices.length > 0 ? { ...details, choices } : details);
}

/**
 * @param {string} code
 * @param {Record<string, unknown>} [details]
 * @returns {Note}
 */
export function note(code, details = {}) {
  return { code, message: word(NOTES, code, details), details };
}

/**
 * The gravest first, and none twice.
 * @param {Note[]} notes
 */
export function sortNotes(notes) {
  const codes = Object.keys(NOTES);
  const distinct = new Map(notes.map((one) => [`${one.details.input}${one.message}`, one]));
  return [...distinct.values()].sort((a, b) => codes.indexOf(a.code) - codes.indexOf(b.code));
}

/**
 * Records which input an error is about.
 * @param {unknown} error
 * @param {string} input
 */
export function blame(error, input) {
  if (error instanceof F1Error && !error.code.endsWith('-option')) error.details.input ??= input;
  return error;
}
