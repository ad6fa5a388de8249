import { Input } from './input.js';
import type { Limit } from '../limits.js';
export type Text = {
    /**
     * In UTF-8.
     */
    input: Input;
    /**
     * The start.
     */
    bytes: Uint8Array;
    /**
     * Those bytes, or enough of them for `lines`.
     */
    head: string;
    /**
     * The head's first whole lines, or the start of its only line.
     */
    lines: string[];
    /**
     * Whether the head is everything.
     */
    isWhole: boolean;
    firstLine: number;
    whole: (limit: Limit) => Promise<string>;
};
export declare const LINE_END: RegExp;
/** @param {string} text */
export declare const lineCount: (text: string) => number;
/**
 * @param {Input} input
 * @param {number} [firstLine]
 * @returns {Promise<Text>}
 */
export declare function openText(input: Input, firstLine?: number): Promise<Text>;
/**
 * @param {string} text
 * @param {number} firstLine
 */
export declare function textOf(text: string, firstLine: number): Promise<Text>;
