/**
 * Whether a line names both sides, with only spaces between the names.
 * @param {string} line
 */
export declare function isNamedHeader(line: string): boolean;
/** @type {((lines: string[]) => string[][])[]} */
export declare const SPLITTERS: ((lines: string[]) => string[][])[];
/**
 * Words under the names of both sides, whose numbers may look like a matrix by chance.
 * @param {string[][]} rows
 */
export declare const isPlainTable: (rows: string[][]) => boolean;
/**
 * Under `True label  Predicted label`, labels of two words would split as evenly as the names.
 * @type {(lines: string[], isNamed: boolean) => boolean}
 */
export declare function hasPhrases(lines: string[], isNamed: boolean): boolean;
/**
 * The first even split. A short table may split evenly by chance, so a later one wins if its sides
 * share more labels.
 * @type {(lines: string[], splitters: typeof SPLITTERS) => string[][] | undefined}
 */
export declare function bestSplit(lines: string[], splitters: ((lines: string[]) => string[][])[]): string[][] | undefined;
/**
 * Two columns with no header, whose words would split as evenly as their labels.
 * @param {string[]} lines
 */
export declare function arePairedPhrases(lines: string[]): boolean;
/**
 * An index, a wide gap, and labels of several words. A fraction after a label is its score.
 * @param {string[]} lines
 */
export declare function isPhrasedSeries(lines: string[]): boolean;
