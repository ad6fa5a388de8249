import type { Column } from './columns.js';
export type Grid = {
    argument: string;
    rows: number;
    columns: number;
} & ({
    flat: Column;
    lists?: undefined;
} | {
    flat?: undefined;
    lists: ArrayLike<Column>;
});
/** @import { Column } from './columns.js' */
/**
 * The values as one flat list, or else as a list for each row.
 * @typedef {{ argument: string, rows: number, columns: number } & (
 *   { flat: Column, lists?: undefined } | { flat?: undefined, lists: ArrayLike<Column> })} Grid
 */
/**
 * From a vector, equally long rows, or `{ data, columns }`.
 * @param {unknown} input
 * @param {string} argument
 * @param {string} [mend] What to do about rows of unequal length.
 * @returns {Grid}
 */
export declare function toGrid(input: unknown, argument: string, mend?: string): Grid;
/**
 * A value by its index in row-major order, and how a message names its place.
 * @param {Grid} grid
 * @param {number} index
 */
export declare function cellOf({ argument, columns, flat, lists }: Grid, index: number): {
    place: string;
    value: unknown;
    details: {
        argument: string;
        position: number;
        column: number;
        value: unknown;
    };
};
/**
 * A feed's `fill` for a whole grid. Its ranges are of values, and hold whole rows.
 * @template W
 * @param {Grid} grid
 * @param {(values: Column, start: number, end: number, window: W, at: number) => void} copy
 * @returns {(window: W, start: number, end: number) => void}
 */
export declare function gridFill<W>({ columns, flat, lists }: Grid, copy: (values: Column, start: number, end: number, window: W, at: number) => void): (window: W, start: number, end: number) => void;
/**
 * @param {Grid} first
 * @param {Grid} second
 */
export declare function checkSameColumns(first: Grid, second: Grid): void;
