import type { Cell, Context, Scan, Table, Want } from './stages.js';
export type Block = {
    lines: Uint32Array;
    column: (index: number) => ArrayLike<Cell>;
};
/** Gives equal cells equal codes. */
export declare class Codebook {
    #private;
    /** @type {Cell[]} */
    spellings: Cell[];
    /** @param {'labels' | 'ids'} limit */
    constructor(limit: 'labels' | 'ids');
    /**
     * @param {ArrayLike<Cell>} cells
     * @param {Uint32Array} lines
     */
    encode(cells: ArrayLike<Cell>, lines: Uint32Array): Uint32Array<ArrayBuffer>;
}
/**
 * @param {Iterable<Block> | AsyncIterable<Block>} blocks
 * @param {Want[]} wants
 * @returns {Scan}
 */
export declare function scanBlocks(blocks: Iterable<Block> | AsyncIterable<Block>, wants: Want[]): Scan;
/** @type {(first: number, length: number) => Uint32Array} */
export declare function countFrom(first: number, length: number): Uint32Array<ArrayBufferLike>;
/**
 * A table that is all data, read by column.
 * @param {Table['about']} about
 * @param {{ names: string[], length: number, width: number }} shape
 * @param {(index: number, start: number, end: number) => ArrayLike<Cell>} slice Part of a column.
 * @returns {Table}
 */
export declare function columnTable(about: Table['about'], { names, length, width }: {
    names: string[];
    length: number;
    width: number;
}, slice: (index: number, start: number, end: number) => ArrayLike<Cell>): Table;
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
 * @returns {Table}
 */
export declare function rowTable(about: Table['about'], rows: Cell[][], lineOf: (index: number) => number, context: Context): Table;
