import type { Label } from './types.js';
import type { RankingInput } from './wasm/ranking.js';
/**
 * @param {{ columnClasses: Label[] }} input
 * @param {unknown} posLabel
 */
export declare function positiveColumn({ columnClasses }: {
    columnClasses: Label[];
}, posLabel: unknown): number;
/**
 * Checks the arguments of a score function.
 * @param {unknown} yTrue
 * @param {unknown} scores
 * @param {{ labels?: unknown, posLabel?: unknown, sampleWeight?: unknown }} options
 * @returns {RankingInput & { classes: Label[], columnClasses: Label[],
 *   inOwnType: (threshold: number) => number }} `classes` are those of a truth with one label a row.
 */
export declare function toRankingInput(yTrue: unknown, scores: unknown, { labels, posLabel, sampleWeight }: {
    labels?: unknown;
    posLabel?: unknown;
    sampleWeight?: unknown;
}): RankingInput & {
    classes: Label[];
    columnClasses: Label[];
    inOwnType: (threshold: number) => number;
};
