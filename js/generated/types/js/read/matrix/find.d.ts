import type { Cell } from '../stages.js';
import type { Axes } from '../types.js';
export type Grid = {
    /**
     * As laid out in the input.
     */
    counts: number[][];
    rowNames?: string[];
    columnNames?: string[];
    /**
     * Both rows and columns have names.
     */
    isNamed: boolean;
    /**
     * When the input says.
     */
    axes?: Axes;
    /**
     * The word of the totals that were left out.
     */
    totals?: string;
};
/** The name of the row or column of missing values. */
export declare const MISSING = "<NA>";
/** @type {(rows: number, columns: number) => boolean} */
export declare const mayBeMatrix: (rows: number, columns: number) => boolean;
/**
 * @param {Cell[][]} given
 * @param {{ isStated?: boolean, separator?: string }} [about] `isStated`: the user says it is one.
 * @returns {Grid | undefined}
 */
export declare function findMatrix(given: Cell[][], { isStated, separator }?: {
    isStated?: boolean;
    separator?: string;
}): Grid | undefined;
