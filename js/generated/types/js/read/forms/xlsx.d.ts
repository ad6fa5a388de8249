import { Input } from '../bytes/input.js';
import type { Context, Table } from '../stages.js';
/**
 * @param {Input} input
 * @param {Context} context
 * @returns {Promise<Table>}
 */
export declare function xlsx(input: Input, context: Context): Promise<Table>;
