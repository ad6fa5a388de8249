/** Smaller counts add up by chance. */
export declare const LEAST_TOTAL = 10;
/** @param {number[][]} counts */
export declare const hasMargins: (counts: number[][]) => boolean;
/**
 * @param {string[]} rowNames
 * @param {string[]} columnNames
 * @param {(row: number, column: number) => number | undefined} countAt
 * @returns {{ keptRows: number[], keptColumns: number[], totals?: string }}
 */
export declare function withoutMargins(rowNames: string[], columnNames: string[], countAt: (row: number, column: number) => number | undefined): {
    keptRows: number[];
    keptColumns: number[];
    totals?: string;
};
