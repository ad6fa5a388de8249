import type { ReadOptions, ReadResult, Sources } from './types.js';
/**
 * @param {Sources} sources
 * @param {ReadOptions | undefined} given
 * @param {boolean} keepsPlainRows Whether `keepRows` holds even with one model and no scores.
 * @returns {Promise<ReadResult>}
 */
export declare function readSources(sources: Sources, given: ReadOptions | undefined, keepsPlainRows: boolean): Promise<ReadResult>;
