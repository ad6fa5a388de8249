import type { Context, Table } from './stages.js';
import type { InputName, ReadResult } from './types.js';
/**
 * @param {Table} table
 * @param {InputName} input
 * @param {Context} context
 * @returns {Promise<Omit<ReadResult, 'notes'> | undefined>} Nothing if the table is no matrix.
 */
export declare function readMatrix(table: Table, input: InputName, context: Context): Promise<Omit<ReadResult, 'notes'> | undefined>;
