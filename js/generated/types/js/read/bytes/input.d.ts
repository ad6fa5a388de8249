import type { Limit } from '../limits.js';
import type { Chunks } from './source.js';
/** @import { Limit } from '../limits.js' */
/** @import { Chunks } from './source.js' */
/** Bytes whose start can be looked at before all are read. */
export declare class Input {
    #private;
    /** Bytes at the start that are no part of the data. */
    skipped: number;
    /** @param {Chunks} chunks */
    constructor(chunks: Chunks);
    /**
     * The first bytes, until the next call: fewer than `length` only if there are no more.
     * @param {number} length
     * @returns {Promise<Uint8Array>}
     */
    peek(length: number): Promise<Uint8Array>;
    /** The first few bytes, one character each. */
    magic(): Promise<string>;
    /** @param {Limit} limit */
    whole(limit: Limit): Promise<Uint8Array<ArrayBufferLike>>;
    /**
     * Everything, once.
     * @returns {Chunks}
     */
    chunks(): Chunks;
}
