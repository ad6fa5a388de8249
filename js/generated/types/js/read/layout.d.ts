import type { Cell, Context, Layout, Table } from './stages.js';
import type { InputName } from './types.js';
/**
 * The widest of the commonest lengths.
 * @param {Cell[][]} rows
 */
export declare function commonestWidth(rows: Cell[][]): number;
/**
 * @param {Table[]} tables
 * @param {InputName[]} inputs
 * @param {Context} context
 * @returns {Layout[]}
 */
export declare function findLayouts(tables: Table[], inputs: InputName[], context: Context): Layout[];
