import type { Coder } from './coders.js';
import type { Pairs } from './pairs.js';
import type { Kept } from './row-keeper.js';
import type { Plan } from '../columns/roles.js';
import type { Context, Layout, Table } from '../stages.js';
export type Tally = {
    rows: number;
    /**
     * The truth's, then each model's.
     */
    coders: Coder[];
    /**
     * For each model.
     */
    pairs: {
        rows: Pairs;
        weights?: Pairs;
    }[];
    /**
     * By true code: it is no fault in a row that is left out.
     */
    badWeights: Map<number, Error>;
    kept?: Kept;
};
/**
 * @param {Table[]} tables
 * @param {Layout[]} layouts
 * @param {Plan} plan
 * @param {number} mostKept Values; 0 keeps no rows.
 * @param {Context} context
 * @returns {Promise<Tally>}
 */
export declare function tally(tables: Table[], layouts: Layout[], plan: Plan, mostKept: number, context: Context): Promise<Tally>;
