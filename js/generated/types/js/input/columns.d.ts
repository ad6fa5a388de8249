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
 * @param {Column} column
 * @returns {Feed}
 */
export declare function weightFeed(column: Column): Feed;
/**
 * Feeds for any labels at all, text and huge integers among them; they throw at what is no label.
 * Each class travels as its index in `labels`, which grows as the rows go by.
 * @param {Column} yTrue
 * @param {Column} yPred
 * @param {string} predictedName
 * @returns {{ truth: Feed, predicted: Feed, labels: (number | bigint | string)[],
 *   codes: Map<unknown, number> }}
 */
export declare function codedFeeds(yTrue: Column, yPred: Column, predictedName: string): {
    truth: Feed;
    predicted: Feed;
    labels: (number | bigint | string)[];
    codes: Map<unknown, number>;
};
