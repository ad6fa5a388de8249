import type { Feed } from '../wasm/counter.js';
export type Column = ArrayLike<unknown>;
/** @param {Column} column */
export declare function windowTypeOf(column: Column): BigInt64ArrayConstructor | BigUint64ArrayConstructor | Float32ArrayConstructor | Float64ArrayConstructor | Int16ArrayConstructor | Int32ArrayConstructor | Int8ArrayConstructor | Uint16ArrayConstructor | Uint32ArrayConstructor | Uint8ArrayConstructor | undefined;
/**
 * One value a row, from a list or from any N×1 form.
 * @param {unknown} input
 * @param {string} argument
 * @returns {Column}
 */
export declare function toColumn(input: unknown, argument: string): Column;
/**
 * @param {Column} column
 * @param {Feed['type']} type
 * @returns {Feed}
 */
export declare function typedFeed(column: Column, type: Feed['type']): Feed;
/** @param {Column} column */
export declare function numberFeed(column: Column): Feed | {
    type: Int32ArrayConstructor;
    fill: (window: Int32Array<ArrayBufferLike>, start: number, end: number) => boolean;
};
/**
 * What is no number goes as NaN, for C to refuse.
 * @type {(values: Column, start: number, end: number, window: Float64Array, at: number) => void}
 */
export declare function copyNumbers(values: Column, start: number, end: number, window: Float64Array<ArrayBufferLike>, at: number): void;
/**
 * @param {number} rows Those of `yTrue`.
 * @param {string} otherName
 * @param {number} otherRows
 * @param {Column} [sampleWeight]
 */
export declare function checkLengths(rows: number, otherName: string, otherRows: number, sampleWeight?: Column): void;
