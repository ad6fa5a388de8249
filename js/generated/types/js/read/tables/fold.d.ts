import type { Shape } from './scanner.js';
export type Plain = {
    /**
     * Of a line that the scanner cuts into the same cells as the form does.
     */
    pattern: string;
    shape: Omit<Shape, 'line'>;
    /**
     * Fields before the first cell.
     */
    margin?: number;
};
export type Run = Plain & {
    text: string;
    line: number;
};
export type Folded = {
    lines: string[];
    /**
     * Each line's number in the input.
     */
    numbers: number[];
    /**
     * By the index of the line that stands for each.
     */
    runs: Map<number, Run>;
};
/** @import { Shape } from './scanner.js' */
/**
 * How the plain lines of a form look.
 * @typedef {object} Plain
 * @property {string} pattern Of a line that the scanner cuts into the same cells as the form does.
 * @property {Omit<Shape, 'line'>} shape
 * @property {number} [margin] Fields before the first cell.
 */
/** @typedef {Plain & { text: string, line: number }} Run */
/**
 * @typedef {object} Folded
 * @property {string[]} lines
 * @property {number[]} numbers Each line's number in the input.
 * @property {Map<number, Run>} runs By the index of the line that stands for each.
 */
/** A wider table may be a matrix, which is read whole. */
export declare const MOST_FOLDED_CELLS = 200;
/**
 * The head stays as it is, and so do the last lines of each run, which may be totals.
 * @param {string} text
 * @param {number} firstLine
 * @param {Plain} [plain] Without it, nothing is folded.
 * @returns {Folded}
 */
export declare function foldLines(text: string, firstLine: number, plain?: Plain): Folded;
/**
 * Words that runs of spaces set apart. Lines that start like a rule, a gap or a remark are not plain.
 * @param {number} width
 * @param {string} [gap]
 * @returns {Plain}
 */
export declare function plainWords(width: number, gap?: string): Plain;
/**
 * One column of some regular text, with one string for each spelling.
 * @param {Omit<Run, 'pattern'>} run
 * @param {number} index
 * @param {(spellings: string[]) => unknown[] | undefined} [read] What they mean; nothing gives up.
 */
export declare function cellsIn({ text, shape, line }: Omit<Run, 'pattern'>, index: number, read?: (spellings: string[]) => unknown[] | undefined): any[] | undefined;
