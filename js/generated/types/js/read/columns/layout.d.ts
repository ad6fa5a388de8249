import type { Context, Layout, Table } from '../stages.js';
import type { InputName } from '../types.js';
/**
 * @param {Table[]} tables
 * @param {InputName[]} inputs
 * @param {Context} context
 * @returns {Layout[]}
 */
export declare function findLayouts(tables: Table[], inputs: InputName[], context: Context): Layout[];
