import type { Context, Table } from '../stages.js';
/**
 * Refuses a printout that leaves rows or columns out.
 * @param {string[]} lines
 * @param {string[][]} rows
 */
export declare function checkNotShortened(lines: string[], rows: string[][]): void;
/** @param {string} line */
export declare const byWideGaps: (line: string) => string[];
/**
 * Whether a line names both sides, with only spaces between the names.
 * @param {string} line
 */
export declare function isNamedHeader(line: string): boolean;
/**
 * Cuts where every line has a space. A part with no heading or no values is half of a cell.
 * @param {string[]} lines
 * @param {boolean} isByWidth R counts a Chinese character as two columns, and pandas as one.
 */
export declare function byGutters(lines: string[], isByWidth?: boolean): string[][];
/** @type {TextForm} */
export declare function aligned(text: import("../bytes/text.js").Text, context: Context): Promise<Table | undefined> | Table | undefined;
