import { F1Error } from '../errors.js';
import type { Feed } from '../wasm/counter.js';
import type { Column } from './columns.js';
/** @param {unknown} sampleWeight */
export declare function toWeights(sampleWeight: unknown): Column | undefined;
/**
 * @param {Column} column
 * @returns {Feed}
 */
export declare function weightFeed(column: Column): Feed;
/**
 * @param {Column | undefined} sampleWeight
 * @param {number} row
 */
export declare function badWeight(sampleWeight: Column | undefined, row: number): F1Error;
export declare function weightless(): F1Error;
/** @param {number} total */
export declare function checkTotalWeight(total: number): void;
