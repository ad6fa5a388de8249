import type { Cell } from './stages.js';
export declare class LiteralParser {
    #private;
    at: number;
    /**
     * @param {string} text
     * @param {number} [firstLine]
     */
    constructor(text: string, firstLine?: number);
    /**
     * A value, or lists that are repeated and joined, as in `[0] * 90 + [1] * 10`.
     * @returns {Cell}
     */
    expression(depth?: number): Cell;
    /** An error about what stands at the parser's place. */
    unexpected(): import("../errors.js").F1Error;
}
/**
 * The list that a cell such as `['a', 'b']` or `{a,b}` holds, if it is one.
 * @param {string} text
 * @returns {Cell[] | undefined}
 */
export declare function listIn(text: string): Cell[] | undefined;
