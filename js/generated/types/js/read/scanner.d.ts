import type { Batch, Cell, Want } from './stages.js';
export type SplitRow = {
    cells: string[];
    line: number;
    offset: number;
};
/**
 * The rows at the start of some bytes as text, up to the first broken one.
 * @param {Uint8Array} bytes
 * @param {{ separator: string, isLast: boolean, line: number, mostRows: number }} how
 * @returns {{ rows: SplitRow[], offset: number, line: number }} With the place after those rows.
 */
export declare function split(bytes: Uint8Array, { separator, isLast, line, mostRows }: {
    separator: string;
    isLast: boolean;
    line: number;
    mostRows: number;
}): {
    rows: SplitRow[];
    offset: number;
    line: number;
};
/** Reads the wanted columns of one input, a window at a time. */
export declare class Scanner {
    #private;
    capacity: number;
    /** Bytes in the window that have not been read. */
    length: number;
    /** @type {Cell[][]} */
    spellings: Cell[][];
    /**
     * @param {{ separator: string, leastWidth: number, width: number, line: number }} shape A width
     *   of 0 is a list.
     * @param {Want[]} wants
     */
    constructor({ separator, leastWidth, width, line }: {
        separator: string;
        leastWidth: number;
        width: number;
        line: number;
    }, wants: Want[]);
    /** The bytes that have not been read. */
    get window(): Uint8Array<ArrayBuffer>;
    /** The line on which the window starts. */
    get line(): number;
    /** @param {number} capacity */
    resize(capacity: number): void;
    /** @param {Uint8Array} bytes No more than there is room for. */
    append(bytes: Uint8Array): void;
    /**
     * Reads the whole rows before `end`, and takes them out of the window.
     * @param {number} end
     * @param {boolean} isLast Whether `end` also ends a row.
     * @returns {Generator<Batch>}
     */
    read(end: number, isLast: boolean): Generator<Batch>;
    /** A bare `NA` among quoted labels is a missing value, as R writes it. */
    settleMissing(): void;
}
