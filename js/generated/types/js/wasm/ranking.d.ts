import type { Feed } from './counter.js';
import type { Instance } from './module.js';
export type RankingInput = {
    rows: number;
    columns: number;
    /**
     * Row after row.
     */
    scores: Feed;
    /**
     * Already checked.
     */
    weights?: Feed;
    /**
     *   What it returns gives the address of some rows' flags: 1 for a positive's score, else 0.
     */
    openFlags: (wasm: Instance, step: number) => (start: number, end: number) => number;
    badScore: (index: number) => Error;
};
export type Summary = Record<typeof SUMMARY_FIELDS[number], number>;
export type Rate = typeof RATES[number];
/** @import { Feed } from './counter.js' */
/** @import { Instance } from './module.js' */
/**
 * @typedef {object} RankingInput
 * @property {number} rows
 * @property {number} columns
 * @property {Feed} scores Row after row.
 * @property {Feed} [weights] Already checked.
 * @property {(wasm: Instance, step: number) => (start: number, end: number) => number} openFlags
 *   What it returns gives the address of some rows' flags: 1 for a positive's score, else 0.
 * @property {(index: number) => Error} badScore
 */
/** @typedef {Record<typeof SUMMARY_FIELDS[number], number>} Summary */
/** @typedef {typeof RATES[number]} Rate */
declare const SUMMARY_FIELDS: readonly ['rocAuc', 'averagePrecision', 'support', 'thresholdCount', 'threshold', 'fscore', 'precision', 'recall'];
declare const RATES: readonly ['precision', 'recall', 'fpr', 'fscore'];
/** Scores in C's memory, for the length of one call. */
export declare class Ranking {
    #private;
    /**
     * @param {Instance} wasm
     * @param {number} pointer
     */
    constructor(wasm: Instance, pointer: number);
    /**
     * @param {number} column
     * @param {number} [beta] Without it, no best threshold is sought.
     */
    summarize(column: number, beta?: number): Record<"averagePrecision" | "fscore" | "precision" | "recall" | "rocAuc" | "support" | "threshold" | "thresholdCount", number>;
    /**
     * TP, FP, FN and TN.
     * @param {number} column
     * @param {number} threshold
     */
    outcomesAt(column: number, threshold: number): Float64Array<ArrayBufferLike>;
    /**
     * Walks from the highest threshold down, a window at a time.
     * @param {number} column
     * @param {{ beta?: number, dropIntermediate?: boolean }} options
     * @param {(points: Points) => void} visit
     */
    walk(column: number, { beta, dropIntermediate }: {
        beta?: number;
        dropIntermediate?: boolean;
    }, visit: (points: Points) => void): void;
}
export type Points = {
    thresholds: Float64Array;
    outcomes: Float64Array;
    rates: (rate: Rate, zeroDivision: number) => Float64Array;
};
/**
 * Some thresholds of a walk, as views that the next step writes over.
 * @typedef {object} Points
 * @property {Float64Array} thresholds
 * @property {Float64Array} outcomes
 * @property {(rate: Rate, zeroDivision: number) => Float64Array} rates
 */
/**
 * @template T
 * @param {RankingInput} input
 * @param {{ pooled?: boolean }} options `pooled` ranks all columns together, as one.
 * @param {(ranking: Ranking) => T} work
 */
export declare function withRanking<T>(input: RankingInput, { pooled }: {
    pooled?: boolean;
}, work: (ranking: Ranking) => T): T;
/** @type {(areas: number[], supports?: number[]) => number} */
export declare const averageArea: (areas: number[], supports?: number[]) => number;
export {};
