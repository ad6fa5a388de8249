import type { Tally } from './tally.js';
import type { Label } from './types.js';
/** @import { Tally } from './tally.js' */
/** @import { Label } from './types.js' */
/** @param {readonly Label[]} labels */
export declare function indexMap(labels: readonly Label[]): Map<Label, number>;
/**
 * Where each of `wanted` stands in `labels`.
 * @param {readonly Label[]} wanted
 * @param {readonly Label[]} labels
 */
export declare function indexesOf(wanted: readonly Label[], labels: readonly Label[]): Uint32Array<ArrayBuffer>;
/**
 * Refuses a list of text classes for numeric data, and the reverse.
 * @param {readonly Label[]} wanted
 * @param {readonly Label[]} labels
 */
export declare function checkListFits(wanted: readonly Label[], labels: readonly Label[]): void;
/**
 * The outcomes of the wanted classes, in their order. Mistakes with other classes still count.
 * @param {Pick<Tally, 'labels' | 'outcomes'>} counted
 * @param {readonly Label[]} wanted
 */
export declare function outcomesFor({ labels, outcomes }: Pick<Tally, 'labels' | 'outcomes'>, wanted: readonly Label[]): import("./wasm/metrics.js").Outcomes;
/**
 * The cells between the wanted classes, indexed in their order.
 * @param {Pick<Tally, 'labels' | 'cells'>} counted
 * @param {readonly Label[]} wanted
 */
export declare function cellsFor({ labels, cells }: Pick<Tally, 'labels' | 'cells'>, wanted: readonly Label[]): import("./wasm/metrics.js").Cells;
/**
 * `first`, and then the rest of `all`.
 * @param {Label[]} first
 * @param {Label[]} all
 */
export declare function putFirst(first: Label[], all: Label[]): Label[];
