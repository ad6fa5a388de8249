import type { Cell } from './stages.js';
/** `yTrue_2` gives `y true 2`. */
export declare const wordsOf: (name: Cell) => string;
/** @type {(name: Cell) => 'true' | 'pred' | 'score' | 'weak' | undefined} */
export declare const roleOf: (name: Cell) => 'true' | 'pred' | 'score' | 'weak' | undefined;
/**
 * What a name says besides its role: `churn` in `pred_churn_label`, and nothing in `y_true`.
 * @param {string} name
 */
export declare function subjectOf(name: string): string;
/**
 * Whether a name has a word for a prediction, if only as `pred_error` does.
 * @param {string} name
 */
export declare const mentionsPrediction: (name: string) => boolean;
/** @param {Cell} name */
export declare const isSideName: (name: Cell) => boolean;
/**
 * Where the truth and the prediction stand among some names. `label` takes the role that is left.
 * @param {Cell[]} names
 */
export declare function sidesAmong(names: Cell[]): number[] | undefined;
/** @param {Cell} name */
export declare function isScoreName(name: Cell): boolean;
/**
 * How sure the model is of whichever class it chose.
 * @param {string} name
 */
export declare const isConfidenceName: (name: string) => boolean;
/** @param {Cell} name */
export declare const isIdName: (name: Cell) => boolean;
/** @param {Cell} name */
export declare function isIndexName(name: Cell): boolean;
/** @param {Cell} name */
export declare function isCountName(name: Cell): boolean;
/** @param {Cell} name */
export declare const isWeightName: (name: Cell) => boolean;
/** @param {Cell} name */
export declare const isKnownName: (name: Cell) => boolean;
/** @param {Cell} cell */
export declare function isTotalsWord(cell: Cell): boolean;
/** @param {Cell} cell */
export declare function isRateName(cell: Cell): boolean;
/**
 * `Predicted: cat` and `cat_pred` give the side `'pred'` and the rest `cat`.
 * @param {string} name
 * @returns {{ side: 'true' | 'pred', rest: string } | undefined}
 */
export declare function splitSide(name: string): {
    side: 'true' | 'pred';
    rest: string;
} | undefined;
