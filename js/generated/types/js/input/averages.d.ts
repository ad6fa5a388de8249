import type { Average, Label } from '../types.js';
/**
 * @param {unknown} value
 * @param {unknown} posLabel
 */
export declare function checkAverage(value: unknown, posLabel: unknown): "binary" | "macro" | "micro" | "none" | "samples" | "weighted";
/** @param {Average} average */
export declare function checkOneLabelAverage(average: Average): "binary" | "macro" | "micro" | "none" | "weighted";
/**
 * @param {Label[]} classes
 * @param {unknown} posLabel
 * @returns {Label}
 */
export declare function positiveClass(classes: Label[], posLabel: unknown): Label;
/**
 * The classes to score, in order. "No prediction" is never one of them.
 * @param {Label[]} seen
 * @param {Average} average
 * @param {{ labels?: unknown, posLabel?: unknown }} options
 * @returns {Label[]}
 */
export declare function averagedClasses(seen: Label[], average: Average, { labels, posLabel }: {
    labels?: unknown;
    posLabel?: unknown;
}): Label[];
