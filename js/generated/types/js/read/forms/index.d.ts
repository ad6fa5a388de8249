import { Input } from '../bytes/input.js';
import type { Context, Table } from '../stages.js';
import type { Text } from '../bytes/text.js';
export type TextForm = (text: Text, context: Context) => Table | undefined | Promise<Table | undefined>;
/**
 * @param {Input} given
 * @param {boolean} isText The source was a string, so no encoding applies.
 * @param {Context} context
 * @returns {Promise<Table>}
 */
export declare function recognise(given: Input, isText: boolean, context: Context): Promise<Table>;
