export type Table = ReturnType<typeof import('../../js/index.js').thresholdTable>;
export type Point = ReturnType<typeof pointAt>;
/**
 * The counts and scores when `score >= threshold` is predicted positive.
 * @param {Table} table
 * @param {number} threshold
 */
export declare function pointAt(table: Table, threshold: number): {
    tp: number;
    fp: number;
    fn: number;
    tn: number;
    precision: number;
    recall: number;
    fpr: number;
    fscore: number;
};
/**
 * Only the thresholds at which some curve visibly moves.
 * @param {Table} table
 * @returns {Table}
 */
export declare function thin(table: Table): Table;
