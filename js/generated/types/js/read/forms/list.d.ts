import type { Context, Table } from '../stages.js';
import type { Text } from '../bytes/text.js';
/** @import { Context, Table } from '../stages.js' */
/** @import { Text } from '../bytes/text.js' */
/** @import { TextForm } from './index.js' */
export declare const WIDE_SEPARATORS: RegExp;
export declare const SAMPLE_LENGTH = 4000;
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
