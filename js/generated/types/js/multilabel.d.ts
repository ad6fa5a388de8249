import type { Label } from './types.js';
import type { RowSource } from './wasm/multilabel.js';
export type MultilabelOptions = {
    sampleWeight?: unknown;
    /**
     * Whether `samples` is wanted.
     */
    scoresRows?: boolean;
    /**
     * The labels that the rows' own scores take. Default: all.
     */
    listed?: Label[];
    beta?: number;
    zeroDivision?: number;
};
export type Rows = {
    rows: number;
    labels: Label[];
    addRows: RowSource;
};
/** @import { Column } from './input/columns.js' */
/** @import { Label } from './types.js' */
/** @import { RowSource } from './wasm/multilabel.js' */
/**
 * @typedef {object} MultilabelOptions
 * @property {unknown} [sampleWeight]
 * @property {boolean} [scoresRows] Whether `samples` is wanted.
 * @property {Label[]} [listed] The labels that the rows' own scores take. Default: all.
 * @property {number} [beta]
 * @property {number} [zeroDivision]
 */
/** @typedef {{ rows: number, labels: Label[], addRows: RowSource }} Rows */
/**
 * Counts data for which `isMultilabel` holds. The labels come sorted.
 * @param {unknown} yTrue
 * @param {unknown} yPred
 * @param {MultilabelOptions} options
 */
export declare function tallyMultilabel(yTrue: unknown, yPred: unknown, options: MultilabelOptions): {
    labels: Label[];
    outcomes: Float64Array<ArrayBufferLike>;
    total: number;
    accuracy: number;
    hammingLoss: number;
    samples: {
        f1: number;
        fbeta: number;
        jaccard: number;
        precision: number;
        recall: number;
        specificity: number;
    };
    undefinedRows: {
        precision: number;
        recall: number;
        f1: number;
    };
};
