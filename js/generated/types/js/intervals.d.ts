import { F1Error } from './errors.js';
import type { Tally } from './tally.js';
import type { Average, Label, LabelInput, Note } from './types.js';
export type IntervalMetric = typeof METRIC_NAMES[number];
export type IntervalOptions<A extends Average = Average> = {
    /**
     * How the classes' scores become one number. Accuracy has no use for it.
     */
    average?: A;
    /**
     * The classes to score. Default: all.
     */
    labels?: ArrayLike<LabelInput | null>;
    /**
     * The positive class of `average: 'binary'`. Default: 1.
     */
    posLabel?: LabelInput;
    /**
     * How often such an interval holds the true value. Default: 0.95.
     */
    level?: number;
    /**
     * The value of 0/0: 0 (the default), 1, or NaN.
     */
    zeroDivision?: number;
};
export type Interval = {
    /**
     * The score, as in the report.
     */
    value: number;
    low: number;
    high: number;
    /**
     * `rough-interval` when a class has too few rows to be sure of `level`.
     */
    notes: Note[];
};
export type ClassInterval = Interval & {
    label: Label;
};
/** @import { Tally } from './tally.js' */
/** @import { Average, Label, LabelInput, Note } from './types.js' */
/** @import { Metric } from './wasm/metrics.js' */
/** @typedef {typeof METRIC_NAMES[number]} IntervalMetric */
/**
 * @template {Average} [A=Average]
 * @typedef {object} IntervalOptions
 * @property {A} [average] How the classes' scores become one number. Accuracy has no use for it.
 * @property {ArrayLike<LabelInput | null>} [labels] The classes to score. Default: all.
 * @property {LabelInput} [posLabel] The positive class of `average: 'binary'`. Default: 1.
 * @property {number} [level] How often such an interval holds the true value. Default: 0.95.
 * @property {number} [zeroDivision] The value of 0/0: 0 (the default), 1, or NaN.
 */
/**
 * @typedef {object} Interval
 * @property {number} value The score, as in the report.
 * @property {number} low
 * @property {number} high
 * @property {Note[]} notes `rough-interval` when a class has too few rows to be sure of `level`.
 */
/** @typedef {Interval & { label: Label }} ClassInterval */
declare const METRIC_NAMES: readonly ['accuracy', 'precision', 'recall', 'specificity', 'f1'];
export declare const INTERVAL_OPTIONS: string[];
/** @param {string} cause */
export declare function noSampleSize(cause: string): F1Error;
/**
 * What is asked, in the terms of C.
 * @param {Label[]} seen
 * @param {unknown} name
 * @param {IntervalOptions} options
 */
export declare function checkQuestion(seen: Label[], name: unknown, options: IntervalOptions): {
    metric: "fbeta" | "precision" | "recall" | "specificity";
    average: "macro" | "micro" | "none" | "weighted";
    classes: Label[];
    level: number;
    zeroDivision: number;
};
/**
 * @param {Tally} counted
 * @param {IntervalMetric} name
 * @param {IntervalOptions} [options]
 * @returns {Interval | ClassInterval[]}
 */
export declare function intervalOf(counted: Tally, name: IntervalMetric, options?: IntervalOptions): Interval | ClassInterval[];
/**
 * @param {Label[]} classes
 * @param {number[]} rows The true rows of each.
 * @param {string} average
 * @returns {Note[]}
 */
export declare function roughNotes(classes: Label[], rows: number[], average: string): Note[];
export {};
