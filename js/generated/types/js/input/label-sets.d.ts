import type { Label } from '../types.js';
/** @import { Label } from '../types.js' */
/**
 * `'column'` is N×1 with text in it, which beside multi-label data is one name a row.
 * @param {unknown} input
 * @returns {'single' | 'column' | 'flags' | 'names'}
 */
export declare function formOf(input: unknown): 'single' | 'column' | 'flags' | 'names';
/**
 * @param {unknown} yTrue
 * @param {unknown} yPred
 */
export declare function isMultilabel(yTrue: unknown, yPred: unknown): boolean;
/**
 * Both sides in the layout of `f1_multilabel_add_lists`: four bytes a label, however many labels
 * there are. Each is its index in `labels`, which are in order of arrival.
 * @param {ArrayLike<unknown>} yTrue
 * @param {ArrayLike<unknown>} yPred
 * @returns {{ lists: Uint32Array, labels: Label[] }}
 */
export declare function codeLabelSets(yTrue: ArrayLike<unknown>, yPred: ArrayLike<unknown>): {
    lists: Uint32Array;
    labels: Label[];
};
