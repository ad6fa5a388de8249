export declare const TRIAL_ROWS = 50;
/** @param {string} line */
export declare const byWords: (line: string) => string[];
/** @param {string} line */
export declare const byWideGaps: (line: string) => string[];
/**
 * Cuts where every line has a space. A part with no heading or no values is half of a cell.
 * @param {string[]} lines
 * @param {boolean} isByWidth R counts a Chinese character as two columns, and pandas as one.
 */
export declare function byGutters(lines: string[], isByWidth?: boolean): string[][];
/**
 * pandas names the levels of an index on a line below the columns' names, and leaves a level blank
 * where it repeats the row above.
 * @param {string[]} lines
 * @returns {string[][] | undefined} With a blank row for the second line.
 */
export declare function byLevels([top, names, ...body]: string[]): string[][] | undefined;
/**
 * A square matrix whose names hold spaces: a column's name has as many words as its row's.
 * @param {string[]} lines
 */
export declare function byRowNames([header, ...body]: string[]): string[][];
