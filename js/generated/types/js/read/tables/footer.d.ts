import type { Cell, Layout } from '../stages.js';
/** @param {Cell[]} row */
export declare function isFooter(row: Cell[]): boolean;
/**
 * Finds the rows at the end that are blank, footers or perhaps totals.
 * @param {Cell[][]} rows The last rows of a table, or all.
 * @returns {{ end: number, totals: { index: number, word: Cell }[] }} `end` is past the sure data.
 */
export declare function findFooter(rows: Cell[][]): {
    end: number;
    totals: {
        index: number;
        word: Cell;
    }[];
};
/**
 * Where the data ends. A totals word that occurs elsewhere is data too.
 * @param {ReturnType<typeof findFooter>} footer
 * @param {Cell[][]} others Cells of the rows before.
 */
export declare function endOfData({ end, totals }: ReturnType<typeof findFooter>, others: Cell[][]): number;
/**
 * @param {ReturnType<typeof findFooter>} footer
 * @param {number} end From `endOfData`.
 * @param {Layout} layout
 * @param {(index: number) => number} lineOf
 */
export declare function totalsNotes({ totals }: ReturnType<typeof findFooter>, end: number, { input }: Layout, lineOf: (index: number) => number): import("../../types.js").Note[];
