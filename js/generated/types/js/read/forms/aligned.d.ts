import type { Context, Table } from '../stages.js';
/** @type {TextForm} */
export declare function aligned(text: import("../bytes/text.js").Text, context: Context): Promise<Table | undefined> | Table | undefined;
