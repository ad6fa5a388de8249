import type { Label } from '../../js/index.js';
import type { PackedMatrix } from './packed.js';
export type Shares = 'true' | 'pred' | 'all';
export type Order = 'given' | 'name' | 'size';
export type Outcome = 'tp' | 'fp' | 'fn' | 'tn';
export type Cell = {
    truth: Label;
    predicted: Label;
    count: number;
};
/** @import { Label } from '../../js/index.js' */
/** @import { PackedMatrix } from './packed.js' */
/** @typedef {'true' | 'pred' | 'all'} Shares Of each row, of each column, or of everything. */
/** @typedef {'given' | 'name' | 'size'} Order */
/** @typedef {'tp' | 'fp' | 'fn' | 'tn'} Outcome */
/** @typedef {{ truth: Label, predicted: Label, count: number }} Cell */
export declare const LAST_STEP: number;
/**
 * What a cell is for one class against the rest.
 * @template T
 * @param {{ truth: T, predicted: T }} cell
 * @param {T} label
 * @returns {Outcome}
 */
export declare function outcomeOf<T>({ truth, predicted }: {
    truth: T;
    predicted: T;
}, label: T): Outcome;
export declare class Grid {
    #private;
    packed: PackedMatrix;
    indexOf: Map<import("../../js/types.js").Label, number>;
    rowTotals: Float64Array<ArrayBuffer>;
    columnTotals: Float64Array<ArrayBuffer>;
    positive: import("../../js/types.js").Label | undefined;
    /** In the order shown: the positive class first, and "no prediction" last. */
    labels: import("../../js/types.js").Label[];
    /** Where each class of the packed matrix is shown. */
    places: Int32Array<ArrayBuffer>;
    total: number;
    /**
     * @param {PackedMatrix} packed
     * @param {{ order?: Order, positive?: unknown }} view
     */
    constructor(packed: PackedMatrix, { order, positive }: {
        order?: Order;
        positive?: unknown;
    });
    /** @param {Label} label */
    totalsOf(label: Label): {
        row: number;
        column: number;
    };
    /**
     * The share and colour step of each non-zero cell. Right answers and errors each have a scale of
     * their own, so that a heavy diagonal does not wash the errors out.
     * @param {Shares} kind
     */
    heat(kind: Shares): {
        kind: Shares;
        shares: Float64Array;
        steps: Uint8Array;
    };
    /**
     * Every cell between some classes, row by row.
     * @param {Shares} kind
     * @param {Label[]} [labels]
     */
    table(kind: Shares, labels?: Label[]): {
        truth: string | number | bigint;
        predicted: import("../../js/types.js").Label;
        count: number;
        share: number;
        ramp: "right" | "wrong";
        step: number;
    }[][];
    /**
     * The count in each of a class's four regions.
     * @param {Label} label
     */
    regions(label: Label): {
        tp: number;
        fn: number;
        fp: number;
        tn: number;
    };
    /**
     * The commonest errors, in order.
     * @param {number} most
     * @param {Label} [label] Only those that involve this class.
     * @returns {Cell[]}
     */
    confusions(most: number, label?: Label): Cell[];
    /**
     * A class, then those that are most often confused with it.
     * @param {Label} label
     * @param {number} most
     */
    neighbours(label: Label, most: number): import("../../js/types.js").Label[];
}
