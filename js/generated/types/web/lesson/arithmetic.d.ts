/**
 * What the lesson holds the scores against.
 * @param {number[]} values
 */
export declare const plainMean: (values: number[]) => number;
/** @param {number[]} values */
export declare const sum: (values: number[]) => number;
/**
 * Whole numbers that add up to `total`, as near as can be to the proportions of `parts`.
 * @param {number[]} parts
 * @param {number} total
 */
export declare function apportion(parts: number[], total: number): number[];
