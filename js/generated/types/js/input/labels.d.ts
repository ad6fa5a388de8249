import { F1Error } from '../errors.js';
import type { Label } from '../types.js';
/** @import { Label } from '../types.js' */
/** The same as F1_MAX_CLASSES in f1.h. */
export declare const MAX_CLASSES = 5000000;
export declare function tooManyClasses(): F1Error;
/**
 * @param {string} argument
 * @param {number} [position]
 */
export declare function placeOf(argument: string, position?: number): string;
/**
 * The one spelling of a class: `true`, `1` and `1n` all give 1.
 * @param {unknown} value
 * @param {string} argument
 * @param {number} [position]
 * @returns {number | bigint | string}
 */
export declare function toLabel(value: unknown, argument: string, position?: number): number | bigint | string;
/**
 * Refuses text beside numbers, where 1 and "1" would silently be two classes.
 * @param {unknown} label
 * @param {string} place
 * @param {unknown} other
 * @param {string} otherPlace
 */
export declare function checkSameKind(label: unknown, place: string, other: unknown, otherPlace: string): void;
/**
 * Checks a list of distinct classes.
 * @param {unknown} list
 * @param {{ allowNull?: boolean }} [options] `allowNull` lets "no prediction" be listed.
 * @returns {Label[]}
 */
export declare function toLabelList(list: unknown, { allowNull }?: {
    allowNull?: boolean;
}): Label[];
/**
 * @param {unknown} value
 * @returns {value is ArrayLike<unknown>}
 */
export declare function isList(value: unknown): value is ArrayLike<unknown>;
/**
 * Whether it is `{ data, columns }` with several columns.
 * @param {unknown} value
 */
export declare function isWide(value: unknown): boolean;
/**
 * By name, because a Set from another realm has another class.
 * @param {unknown} value
 * @returns {value is ReadonlySet<unknown>}
 */
export declare function isSet(value: unknown): value is ReadonlySet<unknown>;
/**
 * A copy in the order of `compareLabels`.
 * @template {Label} T
 * @param {readonly T[]} labels
 */
export declare function sortLabels<T extends Label>(labels: readonly T[]): T[];
/**
 * Numbers by value, text by code point, `null` last.
 * @param {Label} left
 * @param {Label} right
 * @param {number} [shared] How much text is known to be the same in both.
 */
export declare function compareLabels(left: Label, right: Label, shared?: number): number;
