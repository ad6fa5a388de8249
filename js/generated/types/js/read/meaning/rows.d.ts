import type { Label } from '../../types.js';
import type { Classes } from './classes.js';
import type { Coded } from './models.js';
import type { Plan } from '../columns/roles.js';
import type { Kept } from '../counts/row-keeper.js';
import type { Context } from '../stages.js';
import type { Rows } from '../types.js';
/** @import { Label } from '../../types.js' */
/** @import { Classes } from './classes.js' */
/** @import { Coded, Meaning } from './models.js' */
/** @import { Plan } from '../columns/roles.js' */
/** @import { Kept } from '../counts/row-keeper.js' */
/** @import { ScoreSet } from '../columns/score-columns.js' */
/** @import { Context } from '../stages.js' */
/** @import { Rows, Scores } from '../types.js' */
/**
 * @param {Kept} kept
 * @param {Coded} coded
 * @param {{ classes: Classes, labels: Label[], isMultilabel: boolean }} meaning
 * @param {Context} context
 * @returns {{ rows: Rows, picked: Uint32Array }} `picked` are their places among the kept rows.
 */
export declare function finishRows(kept: Kept, { truth, models }: Coded, { classes, labels, isMultilabel }: {
    classes: Classes;
    labels: Label[];
    isMultilabel: boolean;
}, { options }: Context): {
    rows: Rows;
    picked: Uint32Array;
};
/**
 * Gives each model the scores that belong to it, and notes those that are left out.
 * @param {{ rows: Rows, picked: Uint32Array, kept: Kept } | undefined} held
 * @param {Plan} plan
 * @param {{ classes: Classes, isFloat32: boolean }} about
 * @param {Context} context
 */
export declare function attachScores(held: {
    rows: Rows;
    picked: Uint32Array;
    kept: Kept;
} | undefined, { models, spareScores }: Plan, { classes, isFloat32 }: {
    classes: Classes;
    isFloat32: boolean;
}, context: Context): void;
