import type { Run } from './fold.js';
import type { Cell, Context, Table } from '../stages.js';
export type Block = {
    lines: Uint32Array;
    column: (index: number) => ArrayLike<Cell>;
};
export type Slice = (index: number, start: number, end: number) => Cell[];
/**
 * A table that is all data, read by column.
 * @param {Table['about']} about
 * @param {{ names: string[], length: number, width: number }} shape
 * @param {Slice} slice
 * @returns {Table}
 */
export declare function columnTable(about: Table['about'], { names, length, width }: {
    names: string[];
    length: number;
    width: number;
}, slice: Slice): Table;
/**
 * @param {Table['about']} about
 * @param {{ name: string, cells: Cell[] }[]} lists Of one length.
 */
export declare function listTable(about: Table['about'], lists: {
    name: string;
    cells: Cell[];
}[]): Table;
/**
 * A table as people lay it out: perhaps with titles, a header, blank rows and totals.
 * @param {Table['about']} about
 * @param {Cell[][]} rows
 * @param {(index: number) => number} lineOf
 * @param {Context} context
 * @param {(index: number) => Run | undefined} [runAt] The rows that one stands for.
 * @returns {Table}
 */
export declare function rowTable(about: Table['about'], rows: Cell[][], lineOf: (index: number) => number, context: Context, runAt?: (index: number) => Run | undefined): Table;
