import type { Feed } from './counter.js';
import type { Instance } from './module.js';
export type RowSource = (wasm: Instance, counter: number) => number;
/**
 * @param {{ feed: Feed, badFlag: (index: number) => Error }[]} sides The truth and the prediction.
 * @param {{ rows: number, columns: number, weights?: Feed }} shape
 * @returns {RowSource}
 */
export declare const flagRows: (sides: {
    feed: Feed;
    badFlag: (index: number) => Error;
}[], { rows, columns, weights }: {
    rows: number;
    columns: number;
    weights?: Feed;
}) => RowSource;
/**
 * @param {Uint32Array} lists
 * @param {{ rows: number, weights?: Feed }} shape
 * @returns {RowSource}
 */
export declare const listRows: (lists: Uint32Array, { rows, weights }: {
    rows: number;
    weights?: Feed;
}) => RowSource;
/**
 * @param {RowSource} addRows
 * @param {number} labelCount
 * @param {{ scored?: Uint8Array, beta: number, zeroDivision: number }} settings
 */
export declare function countRows(addRows: RowSource, labelCount: number, { scored, beta, zeroDivision }: {
    scored?: Uint8Array;
    beta: number;
    zeroDivision: number;
}): {
    added: number;
    outcomes: Float64Array<ArrayBufferLike>;
    scores: Record<"accuracy" | "empty" | "f1" | "fbeta" | "hammingLoss" | "jaccard" | "precision" | "recall" | "specificity" | "total" | "unlabelled" | "unpredicted", number>;
};
