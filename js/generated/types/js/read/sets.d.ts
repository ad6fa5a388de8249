import type { Cell } from './stages.js';
/** @import { Cell } from './stages.js' */
export declare const SET_SEPARATORS: RegExp;
/**
 * @param {Cell} cell
 * @param {boolean} [isMultilabel] Text such as `a;b` is then a list too.
 * @returns {Cell[] | undefined}
 */
export declare function itemsOf(cell: Cell, isMultilabel?: boolean): Cell[] | undefined;
/**
 * What each spelling of each side says, if the cells are sets: its labels, or `null` if missing.
 * @param {Cell[][]} sides Spellings, the truth's first.
 * @param {import('./types.js').ReadOptions} options
 * @returns {{ sets: (string[] | null)[][], all: string[] } | undefined} `all` names the columns of
 *   0/1 rows.
 */
export declare function readSets(sides: Cell[][], { multilabel, labels }: import('./types.js').ReadOptions): {
    sets: (string[] | null)[][];
    all: string[];
} | undefined;
/**
 * The labels of unnamed 0/1 columns.
 * @type {(width: number, labels?: unknown[]) => string[]}
 */
export declare function namesOfBits(width: number, labels: unknown[] | undefined): string[];
/**
 * A cell's one label: a list of one stands for its item.
 * @param {Cell[]} cells A column's spellings.
 */
export declare function singleLabels(cells: Cell[]): string[];
