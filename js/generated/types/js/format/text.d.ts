/**
 * The columns that text takes in a terminal.
 * @param {string} text
 */
export declare function displayWidth(text: string): number;
/**
 * @param {string} text
 * @param {number} width
 */
export declare function alignRight(text: string, width: number): string;
/**
 * Rounds as Python does: an exact tie goes to the even digit, so 0.625 prints as 0.62.
 * @param {number | null} value `null` is NaN after a trip through JSON.
 * @param {number} digits
 */
export declare function formatScore(value: number | null, digits: number): string;
/**
 * A count in full; a sum of weights without its rounding dust.
 * @param {number} count
 */
export declare function formatCount(count: number): string;
