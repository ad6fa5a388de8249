import type { Context, Table } from '../stages.js';
/**
 * Refuses a printout that leaves rows or columns out.
 * @param {string[]} lines
 * @param {string[][]} rows
 */
export declare function checkNotShortened(lines: string[], rows: string[][]): void;
/**
 * Whether a line names both sides, with only spaces between the names.
 * @param {string} line
 */
export declare function isNamedHeader(line: string): boolean;
/** @type {TextForm} */
export declare function aligned(text: import("../bytes/text.js").Text, context: Context): Promise<Table | undefined> | Table | undefined;
