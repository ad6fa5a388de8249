import type { Side } from '../columns/roles.js';
import type { Cell } from '../stages.js';
import type { ReadOptions } from '../types.js';
export type Coder = {
    encode: (columns: (Uint32Array | Float64Array)[], lines: Uint32Array) => Uint32Array;
    /**
     * What the codes stand for. Empty for scores, whose codes are below.
     */
    spellings: Cell[];
    /**
     * Of the scores that were cut.
     */
    range: {
        low: number;
        high: number;
    };
};
/** @import { Instance } from '../../wasm/module.js' */
/** @import { Side } from '../columns/roles.js' */
/** @import { Cell } from '../stages.js' */
/** @import { ReadOptions } from '../types.js' */
/**
 * @typedef {object} Coder
 * @property {(columns: (Uint32Array | Float64Array)[], lines: Uint32Array) => Uint32Array} encode
 * @property {Cell[]} spellings What the codes stand for. Empty for scores, whose codes are below.
 * @property {{ low: number, high: number }} range Of the scores that were cut.
 */
/** The codes of predictions from scores, as in scan.h. After these comes one for each column. */
export declare const [NO_SCORE, TIE, BELOW_CUT, FIRST_COLUMN]: [number, number, number, number];
/**
 * @param {Side} side
 * @param {Cell[]} spellings Those of its first column.
 * @param {ReadOptions} options
 * @param {boolean} isFloat32
 * @returns {Coder}
 */
export declare function coderFor({ scores, bits }: Side, spellings: Cell[], options: ReadOptions, isFloat32: boolean): Coder;
