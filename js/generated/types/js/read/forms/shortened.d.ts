/**
 * Refuses a printout that leaves rows or columns out.
 * @param {string[]} lines
 * @param {string[][]} rows
 */
export declare function checkNotShortened(lines: string[], rows: string[][]): void;
/**
 * A print that is wider than the console comes in blocks, each with other columns of the same rows.
 * @param {string[]} lines From the header on.
 * @param {string[]} given With R's column numbers.
 */
export declare function isWrapped(lines: string[], given: string[]): boolean;
