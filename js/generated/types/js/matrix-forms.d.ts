import type { Label, MatrixJSON } from './types.js';
import type { Cells } from './wasm/metrics.js';
export type Part = {
    kind: MatrixJSON['kind'];
    labels: Label[];
    cells: Cells;
};
/**
 * @param {unknown} rows
 * @param {unknown} [labels]
 */
export declare function partOfArray(rows: unknown, labels?: unknown): Part;
/** @param {{ tp: unknown, fp: unknown, fn: unknown, tn: unknown }} counts */
export declare function partOfCounts(counts: {
    tp: unknown;
    fp: unknown;
    fn: unknown;
    tn: unknown;
}): Part;
/**
 * @param {Part} part
 * @returns {MatrixJSON}
 */
export declare function partToJSON({ kind, labels, cells }: Part): MatrixJSON;
/**
 * @param {unknown} value
 * @returns {Part}
 */
export declare function partOfJSON(value: unknown): Part;
