/** The rows on which a table's layout and the roles of its columns are decided. */
export declare const HEAD_ROWS = 1000;
/** @type {(length: number, width: number) => number} Fewer of a wide table that has no titles. */
export declare const headRowsOf: (length: number, width: number) => number;
/** @satisfies {Record<string, [limit: number, what: string, mend: string]>} */
declare const LIMITS: {
    label: [number, string, string];
    labels: [number, string, string];
    ids: [number, string, string];
    row: [number, string, string];
    columns: [number, string, string];
    json: [number, string, string];
    nesting: [number, string, string];
    text: [number, string, string];
    npy: [number, string, string];
    sheet: [number, string, string];
    workbook: [number, string, string];
};
export type Limit = keyof typeof LIMITS;
/** @typedef {keyof typeof LIMITS} Limit */
/** @param {Limit} name */
export declare const limitOf: (name: Limit) => number;
/**
 * @param {Limit} reason
 * @param {{ line?: number }} [place]
 */
export declare function pastLimit(reason: Limit, place?: {
    line?: number;
}): import("../errors.js").F1Error;
export {};
