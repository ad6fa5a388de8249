import type { Profile } from './profile.js';
import type { ScoreSet } from './score-columns.js';
import type { Context } from '../stages.js';
export type Side = {
    name: string;
    columns: Profile[];
    scores?: ScoreSet;
    bits?: string[];
};
export type Plan = {
    truth: Side;
    models: Side[];
    /**
     * Scores beside predictions.
     */
    spareScores: ScoreSet[];
    count?: Profile;
    weight?: Profile;
    /**
     * One in each input.
     */
    ids?: Profile[];
};
/**
 * @param {Profile[][]} inputs The columns of each.
 * @param {Context} context
 * @returns {Plan}
 */
export declare function assignRoles(inputs: Profile[][], context: Context): Plan;
