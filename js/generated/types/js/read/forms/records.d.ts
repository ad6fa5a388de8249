import type { Table } from '../stages.js';
import type { Text } from '../bytes/text.js';
/** @type {TextForm} */
export declare function jsonLines(text: Text): Promise<Table | undefined> | Table | undefined;
/**
 * A short array, and one that is not plain JSON from its start, is left to the forms that hold it whole.
 * @type {TextForm}
 */
export declare function jsonArray(text: Text): Promise<Table | undefined> | Table | undefined;
