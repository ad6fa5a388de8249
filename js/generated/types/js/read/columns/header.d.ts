import type { Cell, Context, Layout } from '../stages.js';
/**
 * The widest of the commonest lengths.
 * @param {{ length: number }[]} rows
 */
export declare function commonestWidth(rows: {
    length: number;
}[]): number;
/** @param {Cell} cell */
export declare const isWord: (cell: Cell) => boolean;
/** @param {Cell} cell pandas writes no bare `0` among these, but for a column's name. */
export declare const isWholeFloat: (cell: Cell) => boolean;
/**
 * Whether a cell names a role, and is not a class such as `no` or `class 1`.
 * @type {(cell: Cell, options: Context['options']) => boolean}
 */
export declare function isName(cell: unknown, options: import("../types.js").ReadOptions): boolean;
/**
 * @param {Cell[][]} head
 * @param {Context} context
 * @returns {{ at: number, header: Layout['header'] }} `at` is the header, or else the first row.
 */
export declare function findTop(head: Cell[][], { options, isPair }: Context): {
    at: number;
    header: Layout['header'];
};
/**
 * Whether the first of some rows underlines the header, or says it again in other words.
 * @type {(rows: Cell[][], header: Cell[], context: Context) => boolean}
 */
export declare function isSecondHeader([row, ...below]: unknown[][], header: unknown[], { options }: Context): boolean;
