import type { Feed } from '../wasm/counter.js';
import type { Column } from './columns.js';
/** @import { Feed } from '../wasm/counter.js' */
/** @import { Column } from './columns.js' */
/** Numbers classes in order of arrival. */
export declare class Coder {
    #private;
    /** @type {(number | bigint | string)[]} */
    labels: (number | bigint | string)[];
    /**
     * The index in `labels` of each value seen, in any spelling.
     * @type {Map<unknown, number>}
     */
    codes: Map<unknown, number>;
    /** @param {string} firstPlace What errors call the first label. */
    constructor(firstPlace: string);
    /**
     * The code of a value that `codes` lacks. It throws at what is no label.
     * @param {unknown} value
     * @param {string} argument
     * @param {number} row
     */
    enter(value: unknown, argument: string, row: number): number;
}
/**
 * Feeds of codes. The coder grows as the rows go by.
 * @param {Column} yTrue
 * @param {Column} yPred
 * @param {string} predictedName
 * @returns {{ truth: Feed, predicted: Feed, coder: Coder }}
 */
export declare function codedFeeds(yTrue: Column, yPred: Column, predictedName: string): {
    truth: Feed;
    predicted: Feed;
    coder: Coder;
};
