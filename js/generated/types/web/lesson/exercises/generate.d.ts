import { diceOf } from '../random.js';
export type Exercise = {
    kind: 'lists';
    truth: number[];
    predicted: number[];
} | {
    kind: 'table' | 'story' | 'classes';
    rows: number[][];
} | {
    kind: 'rates';
    precision: number;
    recall: number;
} | {
    kind: 'batches';
    batches: number[][][];
};
export type Roll = ReturnType<typeof diceOf>;
/**
 * Matrices have truth in rows, and the positive class first.
 * @typedef {{ kind: 'lists', truth: number[], predicted: number[] }
 *   | { kind: 'table' | 'story' | 'classes', rows: number[][] }
 *   | { kind: 'rates', precision: number, recall: number }
 *   | { kind: 'batches', batches: number[][][] }} Exercise
 */
/** @typedef {ReturnType<typeof diceOf>} Roll */
export declare const DEFAULT_SEED = "1";
/**
 * A seed as it counts: one copied from a blackboard may differ in width, case and outer spaces.
 * @param {unknown} seed
 */
export declare const plainSeed: (seed: unknown) => string;
/**
 * @param {string} seed
 * @returns {Exercise[]}
 */
export declare function exercisesOf(seed: string): Exercise[];
