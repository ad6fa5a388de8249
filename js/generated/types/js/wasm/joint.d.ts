import type { Outcomes } from './metrics.js';
import type { Instance } from './module.js';
import type { IntervalSettings } from './statistics.js';
export type JointInput = {
    rows: number;
    /**
     *   Windows on the class indexes of the truth, A and B, and on the counts if there are any.
     */
    open: (wasm: Instance, step: number) => ((start: number, end: number) => number)[];
};
export type ComparisonSettings = IntervalSettings & {
    average: string;
    classCount: number;
    averagedCount: number;
    skipAbsent: boolean;
    resamples: number;
    seed: number;
};
/** @import { Outcomes } from './metrics.js' */
/** @import { Instance } from './module.js' */
/** @import { IntervalSettings } from './statistics.js' */
/**
 * @typedef {object} JointInput
 * @property {number} rows
 * @property {(wasm: Instance, step: number) => ((start: number, end: number) => number)[]} open
 *   Windows on the class indexes of the truth, A and B, and on the counts if there are any.
 */
/**
 * @typedef {IntervalSettings & { average: string, classCount: number, averagedCount: number,
 *   skipAbsent: boolean, resamples: number, seed: number }} ComparisonSettings
 */
/** In the order of `f1_comparison` in f1.h. */
declare const FIELDS: readonly ['a', 'b', 'difference', 'low', 'high', 'pValue', 'disagreements'];
/**
 * @param {JointInput} input
 * @param {ComparisonSettings} settings
 * @returns {Record<typeof FIELDS[number], number> & { outcomes: Outcomes }} With model A's outcomes.
 */
export declare function compareJoint({ rows, open }: JointInput, settings: ComparisonSettings): Record<typeof FIELDS[number], number> & {
    outcomes: Outcomes;
};
export {};
