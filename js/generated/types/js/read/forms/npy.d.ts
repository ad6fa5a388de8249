import type { Input } from '../bytes/input.js';
import type { Cell, Context, Table } from '../stages.js';
export type Reader = (bytes: Uint8Array) => ArrayLike<Cell>;
/**
 * @param {Input} input
 * @param {Context} context
 * @returns {Promise<Table>}
 */
export declare function npy(input: Input, { options, isPair }: Context): Promise<Table>;
