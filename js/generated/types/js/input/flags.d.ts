import { F1Error } from '../errors.js';
import type { Feed } from '../wasm/counter.js';
import type { Grid } from './grids.js';
/** @type {(input: unknown, argument: string) => Grid} */
export declare const toFlagGrid: (input: unknown, argument: string) => Grid;
/**
 * @param {Grid} grid
 * @returns {Feed}
 */
export declare function flagFeed(grid: Grid): Feed;
/**
 * For a module without `f1_to_flags`: bytes, checked on the way.
 * @param {Grid} grid
 * @returns {Feed}
 */
export declare function checkedFlagFeed(grid: Grid): Feed;
/**
 * @param {Grid} grid
 * @param {number} index
 */
export declare function badFlag(grid: Grid, index: number): F1Error;
