export type Pairs = import('../../wasm/metrics.js').Cells;
/** @typedef {import('../../wasm/metrics.js').Cells} Pairs With codes for indexes, and no count of 0. */
/** @param {Pairs} pairs */
export declare const pairCount: (pairs: Pairs) => number;
/** @param {Pairs} pairs */
export declare function totalOf(pairs: Pairs): number;
/** @param {Pairs} pairs */
export declare function areWhole(pairs: Pairs): boolean;
/**
 * How many rows each code of one side has: 0 for the truth, 1 for the predictions.
 * @type {(pairs: Pairs, side: number, size: number) => Float64Array}
 */
export declare function rowsByCode(pairs: import("../../wasm/metrics.js").Cells, side: number, size: number): Float64Array<ArrayBufferLike>;
/**
 * The pairs whose true code means something, and whose predicted one does too if that is given.
 * @type {(pairs: Pairs, truth: unknown[], predicted?: unknown[]) => Pairs}
 */
export declare function countedPairs(pairs: import("../../wasm/metrics.js").Cells, truth: unknown[], predicted: unknown[] | undefined): import("../../wasm/metrics.js").Cells;
/**
 * A copy with other numbers for the codes of each side.
 * @type {(pairs: Pairs, rows: number[], columns: number[]) => Pairs}
 */
export declare function recoded(pairs: import("../../wasm/metrics.js").Cells, rows: number[], columns: number[]): import("../../wasm/metrics.js").Cells;
