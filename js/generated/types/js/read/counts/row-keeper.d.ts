import type { Profile } from '../columns/profile.js';
import type { ScoreSet } from '../columns/score-columns.js';
export type Kept = {
    lines: Uint32Array;
    codes: Uint32Array[];
    weights?: Float64Array;
    /**
     * Row after row.
     */
    scores: Map<ScoreSet, Float64Array>;
};
/** @import { Profile } from '../columns/profile.js' */
/** @import { ScoreSet } from '../columns/score-columns.js' */
/**
 * Every row, with the codes as scanned.
 * @typedef {object} Kept
 * @property {Uint32Array} lines
 * @property {Uint32Array[]} codes
 * @property {Float64Array} [weights]
 * @property {Map<ScoreSet, Float64Array>} scores Row after row.
 */
/** Keeps each row's codes, scores, weight and line. */
export declare class RowKeeper {
    #private;
    /**
     * @param {number} sideCount
     * @param {ScoreSet[]} sets
     */
    constructor(sideCount: number, sets: ScoreSet[]);
    /** @type {(lines: Uint32Array, codes: Uint32Array[], weights: Float64Array | undefined, valuesOf: (profile: Profile) => ArrayLike<number>) => void} */
    add(lines: Uint32Array<ArrayBufferLike>, codes: Uint32Array<ArrayBufferLike>[], weights: Float64Array<ArrayBufferLike> | undefined, valuesOf: (profile: Profile) => ArrayLike<number>): void;
    /** @returns {Kept} */
    finish(): Kept;
}
