import type { Cells, Outcomes } from './metrics.js';
import type { Instance } from './module.js';
export type ElementType = typeof ELEMENT_TYPES[number];
export type Window = InstanceType<ElementType>;
export type Feed = {
    /**
     * What the window holds.
     */
    type: ElementType;
    /**
     * Copies rows into the
     * window, or returns false if they do not fit its type.
     */
    fill: (window: any, start: number, end: number) => unknown;
};
export type Counts = {
    labels: (number | bigint)[];
    outcomes: Outcomes;
    cells: Cells;
};
export type Refusal = {
    fault: typeof FAULTS[number];
    row: number;
};
/** @import { Cells, Outcomes } from './metrics.js' */
/** @import { Instance } from './module.js' */
/** @typedef {typeof ELEMENT_TYPES[number]} ElementType */
/** @typedef {InstanceType<ElementType>} Window */
/**
 * A column on its way to C.
 * @typedef {object} Feed
 * @property {ElementType} type What the window holds.
 * @property {(window: any, start: number, end: number) => unknown} fill Copies rows into the
 *   window, or returns false if they do not fit its type.
 */
/** @typedef {{ labels: (number | bigint)[], outcomes: Outcomes, cells: Cells }} Counts */
/** @typedef {{ fault: typeof FAULTS[number], row: number }} Refusal */
export declare const ELEMENT_TYPES: readonly [Int8ArrayConstructor, Uint8ArrayConstructor, Int16ArrayConstructor, Uint16ArrayConstructor, Int32ArrayConstructor, Uint32ArrayConstructor, BigInt64ArrayConstructor, BigUint64ArrayConstructor, Float32ArrayConstructor, Float64ArrayConstructor];
declare const FAULTS: readonly ['yTrue', 'yPred', 'sampleWeight', 'classes'];
/** Small enough that C finds the rows still in the processor's cache. */
export declare const WINDOW_BYTES = 65536;
/**
 * Allocates a window for a feed.
 * @param {Instance} wasm
 * @param {Feed} feed
 * @param {number} length
 * @returns {(start: number, end: number) => number} Copies those values in, and gives their address.
 */
export declare function openWindow(wasm: Instance, { type, fill }: Feed, length: number): (start: number, end: number) => number;
/**
 * @param {{ truth: Feed, predicted: Feed, weights?: Feed }} feeds
 * @param {number} rowCount
 * @param {boolean} keepCells
 * @returns {Counts | Refusal}
 */
export declare function countFeeds({ truth, predicted, weights }: {
    truth: Feed;
    predicted: Feed;
    weights?: Feed;
}, rowCount: number, keepCells: boolean): Counts | Refusal;
export {};
