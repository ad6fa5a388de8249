import { Classes } from './classes.js';
import type { Coded } from './models.js';
import type { Plan } from '../columns/roles.js';
import type { Context, Layout, Table } from '../stages.js';
import type { Tally } from '../counts/tally.js';
/**
 * @param {Tally} tally
 * @param {Plan} plan
 * @param {{ tables: Table[], layouts: Layout[] }} inputs
 * @param {Context} context
 * @returns {{ coded: Coded, classes: Classes, isMultilabel: boolean }}
 */
export declare function interpret(tally: Tally, plan: Plan, { tables, layouts }: {
    tables: Table[];
    layouts: Layout[];
}, context: Context): {
    coded: Coded;
    classes: Classes;
    isMultilabel: boolean;
};
