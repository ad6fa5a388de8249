import type { Context, Table } from './stages.js';
import type { InputName, ReadResult } from './types.js';
/** @import { Plan } from './columns/roles.js' */
/** @import { Context, Layout, Table } from './stages.js' */
/** @import { InputName, Reading, ReadResult } from './types.js' */
/**
 * @param {Table[]} tables
 * @param {InputName[]} inputs
 * @param {Context} context
 * @returns {Promise<Omit<ReadResult, 'notes'>>}
 */
export declare function readTables(tables: Table[], inputs: InputName[], context: Context): Promise<Omit<ReadResult, 'notes'>>;
