import type { Cell } from '../stages.js';
import type { Axes } from '../types.js';
/** @import { Cell } from '../stages.js' */
/** @import { Axes } from '../types.js' */
/**
 * The sides that some text names, in order: `Actual \ Predicted` gives both.
 * @param {Cell[]} cells
 */
export declare function sidesIn(cells: Cell[]): ("pred" | "true")[];
/**
 * Takes `Predicted` off `Predicted cat` and `Predicted dog`.
 * @param {string[]} names
 */
export declare function withoutSide(names: string[]): {
    side: "pred" | "true";
    names: string[];
} | {
    side: undefined;
    names: string[];
};
/** @type {(rowSide?: string, columnSide?: string) => Axes | undefined} */
export declare function axesOf(rowSide: string | undefined, columnSide: string | undefined): Axes | undefined;
/**
 * The sides that a corner gives to the rows and to the columns. Of two names the rows' comes first,
 * unless arrows say otherwise.
 * @param {Cell[]} cells
 * @param {boolean} areRowsNamed Elsewhere, so a lone name is the columns'.
 * @returns {(string | undefined)[]}
 */
export declare function sidesInCorner(cells: Cell[], areRowsNamed: boolean): (string | undefined)[];
/**
 * Across from `Actual: cat`, the `Model` in `Model: cat` and `cat (Model)` is no part of a class.
 * @param {ReturnType<typeof withoutSide>} axis
 * @param {ReturnType<typeof withoutSide>} other
 */
export declare function withoutCaption(axis: ReturnType<typeof withoutSide>, other: ReturnType<typeof withoutSide>): {
    side: "pred" | "true";
    names: string[];
} | {
    side: undefined;
    names: string[];
};
