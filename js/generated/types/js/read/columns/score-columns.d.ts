import type { Classes } from '../meaning/classes.js';
import type { Profile } from './profile.js';
import type { Context } from '../stages.js';
import type { ReadOptions } from '../types.js';
export type ScoreSet = {
    name: string;
    columns: Profile[];
    /**
     * The part of each column's name that names its class.
     */
    headers?: string[];
    /**
     * A name or an option says that these are scores.
     */
    isNamed: boolean;
    isGiven: boolean;
    /**
     * In the head.
     */
    isProbability: boolean;
};
/**
 * @param {Profile} truth
 * @param {Profile[]} given By the option.
 * @param {Profile[]} pool
 * @param {Context} context
 * @returns {ScoreSet[]}
 */
export declare function findScoreSets(truth: Profile, given: Profile[], pool: Profile[], { options, isPair }: Context): ScoreSet[];
/**
 * Whether one threshold sets the marked rows above all others.
 * @type {(scores: ArrayLike<number>, isMarked: (row: number) => boolean | undefined) => boolean}
 */
export declare function isSeparated(scores: ArrayLike<number>, isMarked: (row: number) => boolean | undefined): boolean;
/**
 * The column that a threshold cuts, out of two: the positive class's.
 * @param {ScoreSet} set
 * @param {ReadOptions} options
 */
export declare function columnToCut({ columns, headers }: ScoreSet, { positive, labels }: ReadOptions): number;
/**
 * The class of each column, once all true classes are known. A lone column gives its own class and
 * then the other one.
 * @param {ScoreSet} set
 * @param {Classes} classes
 * @param {ReadOptions} options
 * @returns {string[] | Error}
 */
export declare function classesOfScores({ columns, headers }: ScoreSet, classes: Classes, options: ReadOptions): string[] | Error;
