/**
 * Rounded as Python rounds, so that it can be held against scikit-learn's printout.
 * @param {number} value
 */
export declare const showScore: (value: number, digits?: number) => string;
/**
 * A count of rows, or a sum of weights.
 * @param {number} count
 */
export declare const showCount: (count: number) => string;
/**
 * Without the noise that sums of steps leave in the last digits.
 * @param {number} threshold
 */
export declare const showThreshold: (threshold: number) => string;
/**
 * A percentage that never rounds to all or nothing unless it is.
 * @param {number} share
 */
export declare function showShare(share: number): string;
