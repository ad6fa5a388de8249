import type { Context, Table } from '../stages.js';
import type { Text } from '../bytes/text.js';
/** @import { Cell, Context, Table } from '../stages.js' */
/** @import { Text } from '../bytes/text.js' */
/** @import { TextForm } from './index.js' */
export declare const WIDE_SEPARATORS: RegExp;
/**
 * The labels of a short list.
 * @param {string} given
 */
export declare function splitList(given: string): string[];
/**
 * Any text that is of no other form.
 * @param {Text} text
 * @param {Context} context
 * @returns {Promise<Table>}
 */
export declare function list(text: Text, context: Context): Promise<Table>;
/**
 * `1. cat`, `- dog`: the numbers and bullets are no part of the labels.
 * @type {TextForm}
 */
export declare function numbered(text: Text, { isPair }: Context): Promise<Table | undefined> | Table | undefined;
/**
 * Both sides in one text: a line each, or a line for each named list.
 * @type {TextForm}
 */
export declare function twoLines(text: Text, context: Context): Promise<Table | undefined> | Table | undefined;
/**
 * Rows with the names above them, or at their starts.
 * @type {(...given: Parameters<typeof rowTable>) => Table}
 */
export declare function tableEitherWay(about: {
    form: import("../types.js").Form;
    separator?: string;
    sheet?: string;
    sheets?: string[];
}, rows: unknown[][], lineOf: (index: number) => number, context: Context, runAt: ((index: number) => import("../tables/fold.js").Run | undefined) | undefined): Table;
