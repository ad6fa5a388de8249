/**
 * @param {number[]} from The two ends of one span.
 * @param {number[]} to Those of another.
 * @returns {(value: number) => number}
 */
export declare const linear: ([from0, from1]: number[], [to0, to1]: number[]) => (value: number) => number;
/**
 * @param {number} value
 * @param {number[]} ends In either order.
 */
export declare const clamp: (value: number, ends: number[]) => number;
/**
 * About `count` round numbers between two ends.
 * @param {number[]} ends
 * @param {number} count
 */
export declare function ticks(ends: number[], count: number): number[];
