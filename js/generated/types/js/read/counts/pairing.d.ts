import type { Batch, Context, Scan, Want } from '../stages.js';
import type { InputName } from '../types.js';
export type InputScan = Scan & {
    input: InputName;
    wants: Want[];
};
/** @import { Batch, Context, Scan, Want } from '../stages.js' */
/** @import { InputName } from '../types.js' */
/** @typedef {Scan & { input: InputName, wants: Want[] }} InputScan */
/**
 * @param {InputScan} scan
 * @returns {AsyncGenerator<Batch>}
 */
export declare function batchesOf({ batches, input }: InputScan): AsyncGenerator<Batch>;
/**
 * Each batch has the first input's lines, and the columns of both.
 * @param {InputScan[]} scans
 * @returns {AsyncGenerator<Batch>}
 */
export declare function byPosition(scans: InputScan[]): AsyncGenerator<Batch>;
/**
 * The first input's rows, each with its match in the second, or else with missing values.
 * @param {InputScan[]} scans The truth's first.
 * @param {string} name The id column's.
 * @param {Context} context
 * @returns {AsyncGenerator<Batch>}
 */
export declare function byId(scans: InputScan[], name: string, { notes }: Context): AsyncGenerator<Batch>;
