import type { Profile } from './profile.js';
import type { ScoreSet } from './score-columns.js';
import type { Context } from '../stages.js';
/**
 * @param {Profile[]} pool
 * @param {Profile[]} predGiven
 * @param {Profile[]} predPool
 * @param {Context} context
 * @returns {Profile | undefined}
 */
export declare function findTruth(pool: Profile[], predGiven: Profile[], predPool: Profile[], { isPair }: Context): Profile | undefined;
/**
 * @param {Profile} truth
 * @param {Profile[]} pool
 * @param {ScoreSet[]} scoreSets
 * @param {Context} context
 * @returns {Profile[] | undefined} None if the scores predict, and nothing if it is unclear.
 */
export declare function findPredictions(truth: Profile, pool: Profile[], scoreSets: ScoreSet[], { isPair, notes }: Context): Profile[] | undefined;
