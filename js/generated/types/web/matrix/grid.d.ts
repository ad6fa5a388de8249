import { ConfusionMatrix } from '../../js/index.js';
import type { Label, MatrixJSON } from '../../js/index.js';
export type Normalize = 'true' | 'pred' | 'all';
export type Order = 'given' | 'name' | 'size';
export type Outcome = 'tp' | 'fp' | 'fn' | 'tn';
export type MatrixInput = ConfusionMatrix | MatrixJSON | number[][];
export type Cell = {
    truth: Label;
    predicted: Label;
    count: number;
};
/**
 * @param {MatrixInput} input A matrix may come from another copy of this package.
 * @param {Label[]} [labels] Names for nested arrays.
 */
export declare function toMatrix(input: MatrixInput, labels?: Label[]): ConfusionMatrix;
/**
 * A step of a colour ramp. The square root keeps small cells apart from each other.
 * @param {number} value
 * @param {number} largest
 */
export declare const stepOf: (value: number, largest: number) => number;
/**
 * What a cell is for one class against the rest.
 * @param {Omit<Cell, 'count'>} cell
 * @param {Label} label
 * @returns {Outcome}
 */
export declare function outcomeOf({ truth, predicted }: Omit<Cell, 'count'>, label: Label): Outcome;
export declare class Grid {
    matrix: ConfusionMatrix;
    /** The non-zero cells. @type {Cell[]} */
    cells: Cell[];
    positive: import("../../js/types.js").Label | undefined;
    /** In the order shown: the positive class first, and "no prediction" last. */
    labels: import("../../js/types.js").Label[];
    /** @type {Map<Label, number>} */
    rowTotals: Map<Label, number>;
    /** @type {Map<Label, number>} */
    columnTotals: Map<Label, number>;
    total: number;
    /**
     * @param {ConfusionMatrix} matrix
     * @param {{ order?: Order, positive?: unknown }} view
     */
    constructor(matrix: ConfusionMatrix, { order, positive }: {
        order?: Order;
        positive?: unknown;
    });
    /**
     * Rows of cells with their shares and colours. Right answers and errors each have a scale of
     * their own, so that a heavy diagonal does not wash the errors out.
     * @param {Normalize} normalize
     * @param {Label[]} [labels] The classes to show.
     */
    rows(normalize: Normalize, labels?: Label[]): {
        truth: string | number | bigint;
        predicted: import("../../js/types.js").Label;
        count: number;
        share: number;
        ramp: "right" | "wrong";
        step: number;
    }[][];
    /**
     * The errors, commonest first.
     * @param {Label} [label] Only those that involve this class.
     */
    confusions(label?: Label): Cell[];
    /**
     * A class, then those that are most often confused with it.
     * @param {Label} label
     * @param {number} most
     */
    neighbours(label: Label, most: number): import("../../js/types.js").Label[];
}
