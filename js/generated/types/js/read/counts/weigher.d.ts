import type { Cell } from '../stages.js';
/** @import { Cell } from '../stages.js' */
/** Works out what each row counts for: its count times its weight. */
export declare class Weigher {
    #private;
    /** @type {Map<number, Error>} */
    faults: Map<number, Error>;
    /**
     * @param {Cell[] | undefined} spellings The count column's.
     * @param {string | undefined} separator
     * @param {string | undefined} input
     */
    constructor(spellings: Cell[] | undefined, separator: string | undefined, input: string | undefined);
    /** @type {(counts: ArrayLike<number> | undefined, weights: ArrayLike<number> | undefined, truth: Uint32Array, lines: Uint32Array) => Float64Array} */
    weigh(counts: ArrayLike<number> | undefined, weights: ArrayLike<number> | undefined, truth: Uint32Array<ArrayBufferLike>, lines: Uint32Array<ArrayBufferLike>): Float64Array<ArrayBufferLike>;
}
