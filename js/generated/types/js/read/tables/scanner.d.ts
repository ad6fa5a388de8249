import { EmbeddedModule } from '../../wasm/module.js';
import type { Batch, Cell, Want } from '../stages.js';
export type Shape = {
    form: typeof FORMS[number];
    width: number;
    line: number;
    leastWidth?: number;
    separator?: string;
    itemSize?: number;
    /**
     * Of each JSON column after the first.
     */
    keys?: [parent: number, key: string][];
};
export type CellReader = (bytes: Uint8Array, lineOf: () => number, want: number) => Cell;
/** @import { Batch, Cell, Want } from '../stages.js' */
/**
 * As `f1_scan_shape`, with the number of the first line.
 * @typedef {object} Shape
 * @property {typeof FORMS[number]} form
 * @property {number} width
 * @property {number} line
 * @property {number} [leastWidth]
 * @property {string} [separator]
 * @property {number} [itemSize]
 * @property {[parent: number, key: string][]} [keys] Of each JSON column after the first.
 */
/**
 * What a spelling says. It is asked once for each, and may refuse it by its first line.
 * @typedef {(bytes: Uint8Array, lineOf: () => number, want: number) => Cell} CellReader
 */
export declare const scanning: EmbeddedModule;
export declare const PADDING = 128;
declare const FORMS: readonly ['table', 'aligned', 'list', 'json-lines', 'json-array', 'items', 'floats'];
/** Reads the wanted columns of one input, a window at a time. */
export declare class Scanner {
    #private;
    /** @type {Cell[][]} */
    spellings: Cell[][];
    /**
     * @param {Shape} shape
     * @param {Want[]} wants
     * @param {CellReader} cellOf
     */
    constructor(shape: Shape, wants: Want[], cellOf: CellReader);
    /** The bytes that have not been read. */
    get window(): Uint8Array<ArrayBuffer>;
    /** The line on which the window starts. */
    get line(): number;
    /**
     * Takes in a chunk, and reads whenever the window is full. What is left waits for `read`.
     * @param {Uint8Array} chunk
     * @param {(window: Uint8Array) => number} [endOf] Keeps the last bytes of a window waiting too.
     * @returns {Generator<Batch>}
     */
    push(chunk: Uint8Array, endOf?: (window: Uint8Array) => number): Generator<Batch>;
    /**
     * Reads the whole rows before `end`, and takes them out of the window.
     * @param {number} end
     * @param {boolean} isLast Whether `end` also ends a row.
     * @returns {Generator<Batch>}
     */
    read(end: number, isLast: boolean): Generator<Batch>;
    /**
     * Reads a whole input, and closes.
     * @param {Uint8Array} bytes
     */
    readAll(bytes: Uint8Array): Generator<Batch, void, any>;
    /** Lets the next scanner have its memory. One that is never closed is collected. */
    close(): void;
}
/** @param {number} line */
export declare const unclosedQuote: (line: number) => import("../../errors.js").F1Error;
/**
 * Only an open quote lets a delimited row run over a line end.
 * @type {(row: Uint8Array, line: number) => Error}
 */
export declare function longRow(row: Uint8Array<ArrayBufferLike>, line: number): Error;
/** @param {number} byte */
export declare const isLineEnd: (byte: number) => byte is 10 | 13;
/**
 * Past the last byte that is neither space nor a separator.
 * @param {Uint8Array} bytes
 */
export declare function endOfContent(bytes: Uint8Array, separator?: string): number;
/**
 * Scans a whole input.
 * @param {Scanner} scanner
 * @param {AsyncIterable<Uint8Array>} chunks
 * @param {() => Iterable<Batch>} readEnd Reads the last rows.
 * @param {string} [separator]
 * @returns {import('../stages.js').Scan}
 */
export declare function scanText(scanner: Scanner, chunks: AsyncIterable<Uint8Array>, readEnd: () => Iterable<Batch>, separator?: string): import('../stages.js').Scan;
export {};
