import type { Question, Slip } from './solve.js';
export type Verdict = 'right' | 'close' | 'coarse' | 'percent' | 'range' | 'whole' | 'wrong' | 'unreadable';
/**
 * Reads `0.67`, `.67`, `0,67`, `2/3`, `67%`, `3分之2` and `F1 = 2/3 ≈ 0.67`, in either width.
 * @param {string} text
 * @returns {{ value: number, tolerance: number } | undefined} How near it must be to count as equal.
 */
export declare function readAnswer(text: string): {
    value: number;
    tolerance: number;
} | undefined;
/**
 * @param {string} text
 * @param {Pick<Question, 'answer' | 'slips' | 'isCount'>} question
 * @returns {{ verdict: Verdict, slip?: Slip }}
 */
export declare function mark(text: string, { answer, slips, isCount }: Pick<Question, 'answer' | 'slips' | 'isCount'>): {
    verdict: Verdict;
    slip?: Slip;
};
