import type { Note } from './types.js';
/** @import { Note } from './types.js' */
declare const TEST_NAMES: {
    mcnemar: string;
    permutation: string;
};
/**
 * @param {{ difference: number, low: number, high: number, pValue: number }} result
 * @param {number} disagreements The rows on which the predictions differ.
 * @param {{ metric: string, average: string | null, level: number, test: keyof typeof TEST_NAMES }} asked
 * @returns {Note}
 */
export declare function verdictOf({ difference, low, high, pValue }: {
    difference: number;
    low: number;
    high: number;
    pValue: number;
}, disagreements: number, asked: {
    metric: string;
    average: string | null;
    level: number;
    test: keyof typeof TEST_NAMES;
}): Note;
export {};
