import type { Context, Table } from '../stages.js';
import type { Text } from '../bytes/text.js';
/**
 * @param {Text} text
 * @param {string} separator
 * @param {boolean} isList Each field is a row.
 * @param {Context} context
 * @returns {Table}
 */
export declare function scannedTable(text: Text, separator: string, isList: boolean, context: Context): Table;
