import type { Cell, Want } from './stages.js';
/** @param {Cell} cell */
export declare const isEmpty: (cell: Cell) => cell is "" | null | undefined;
/** @param {Cell[]} row */
export declare const isBlankRow: (row: Cell[]) => row is ("" | null | undefined)[];
/**
 * `rows.flat()`, which takes ten times as long.
 * @template T
 * @param {T[][]} rows
 */
export declare function joined<T>(rows: T[][]): T[];
/**
 * Without the empty cells at the end.
 * @param {Cell[]} row
 */
export declare function usedWidth(row: Cell[]): number;
/** @param {Cell[]} row */
export declare const filledIn: (row: Cell[]) => unknown[];
/** @param {string} text */
export declare const isMissingWord: (text: string) => boolean;
/** @param {string} text From `spell`. */
export declare const isInteger: (text: string) => boolean;
/** @param {string} text From `spell`. */
export declare const isNumber: (text: string) => boolean;
/** @param {string} text From `spell`. */
export declare const isFraction: (text: string) => boolean;
/** @param {string} text */
export declare const isBoolean: (text: string) => boolean;
/**
 * Refuses a parsed value that is neither a label nor a list of labels.
 * @type {(cell: Cell, lineOf: () => number) => void}
 */
export declare function checkLabel(cell: unknown, lineOf: () => number): void;
/** @param {Cell} cell */
export declare const isObject: (cell: Cell) => cell is object;
/**
 * A field of delimited text without its quotes.
 * @param {string} field
 */
export declare function unquote(field: string): string;
/**
 * The one spelling of a cell, or `''` for an empty one: `1.0`, `１` and `1e0` all give `1`, while
 * `01` and `1.10` stay as they are.
 * @param {Cell} cell
 * @returns {string}
 */
export declare function spell(cell: Cell): string;
/**
 * What is left when letter case and a final period are set aside.
 * @param {string} text From `spell`.
 */
export declare function loosely(text: string): string;
/**
 * @param {string} text From `spell`.
 * @returns {string} `'1'` or `'0'` for a boolean, and any other text as it is.
 */
export declare function asDigit(text: string): string;
/**
 * A score or a weight: NaN if it is missing, and `undefined` if it is no number.
 * @param {Cell} cell
 * @returns {number | undefined}
 */
export declare function toNumber(cell: Cell): number | undefined;
/**
 * The same, for a cell of a column of numbers. A header that comes again reads as missing.
 * @param {Cell} cell
 * @param {Want} want
 * @param {number} line
 */
export declare function numberIn(cell: Cell, { name, isOptional }: Want, line: number): number;
/**
 * A count or a share, which may have thousands marks; `undefined` if it is neither.
 * @param {Cell} cell
 * @param {string} [separator] Beside semicolons, `1.234` may be a thousand or a fraction.
 */
export declare function toCount(cell: Cell, separator?: string): number | undefined;
