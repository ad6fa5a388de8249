import type { Cell, Layout } from '../stages.js';
import type { Column, InputName, ReadOptions } from '../types.js';
/** @import { Cell, Layout } from '../stages.js' */
/** @import { Column, InputName, ReadOptions } from '../types.js' */
/** @param {Cell} cell */
export declare const keyOf: (cell: Cell) => string;
export declare class Profile {
    /** @type {InputName} */
    input: InputName;
    side: number;
    index: number;
    name: string;
    /** The role that its name proposes. */
    proposed: "pred" | "score" | "true" | "weak" | undefined;
    subject: string;
    cells: unknown[];
    isNumeric: boolean;
    hasFractions: boolean;
    isBits: boolean;
    isUnique: boolean;
    /** It only numbers or names the rows. */
    isIndex: boolean;
    /** @type {Column['role']} */
    role: Column['role'];
    /**
     * How often each label occurs, spelled loosely.
     * @type {Map<string, number>}
     */
    labels: Map<string, number>;
    size: number;
    /**
     * @param {Layout} layout
     * @param {number} side 0 for the first input, 1 for the second.
     * @param {number} index
     * @param {ReadOptions} options
     */
    constructor({ input, names, sample }: Layout, side: number, index: number, { multilabel }: ReadOptions);
    /** @returns {Column} */
    get column(): Column;
    /**
     * The share of this column's values that the other has too.
     * @param {Profile} other
     */
    shareIn(other: Profile): number;
    /**
     * Whether both hold labels of one task.
     * @param {Profile} other
     * @param {boolean} [isLenient] One may lack most classes, as a poor model does.
     */
    shares(other: Profile, isLenient?: boolean): boolean;
    /**
     * Whether it holds fractions that the truth lacks.
     * @param {Profile} [truth]
     */
    isScoreBeside(truth?: Profile): boolean;
    /**
     * Whether it says the same as the other in other words, as a class's name does of its id.
     * @param {Profile} other
     */
    mirrors(other: Profile): boolean;
}
