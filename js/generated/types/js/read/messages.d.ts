import { F1Error } from '../errors.js';
import type { Note } from '../types.js';
export type Wording = (details: any) => string;
export type Wordings = Record<string, Wording | Record<string, Wording>>;
/** @type {Wordings} */
export declare const ERRORS: Wordings;
/** @type {Wordings} */
export declare const NOTES: Wordings;
/**
 * @param {string} code
 * @param {Record<string, unknown>} [details]
 */
export declare function fault(code: string, details?: Record<string, unknown>): F1Error;
/**
 * @param {string} code
 * @param {Record<string, unknown>} [details]
 * @returns {Note}
 */
export declare function note(code: string, details?: Record<string, unknown>): Note;
/**
 * The gravest first, and none twice.
 * @param {Note[]} notes
 */
export declare function inOrder(notes: Note[]): Note[];
/**
 * Records which input an error is about.
 * @param {unknown} error
 * @param {string} input
 */
export declare function blame(error: unknown, input: string): unknown;
