import type { Label } from '../js/index.js';
import type { Language } from './language.js';
/**
 * @param {Label} label
 * @param {Language} language
 */
export declare const showLabel: (label: Label, language: Language) => string;
/**
 * The first few labels in quotation marks, and how many there are, to stand in a sentence.
 * @param {readonly Label[]} labels
 * @param {Language} language
 */
export declare function quoteLabels(labels: readonly Label[], language: Language): string;
/**
 * The label with this spelling. Attributes and links hold text, whatever the labels' own type.
 * @param {readonly Label[]} labels
 * @param {unknown} wanted
 */
export declare const findLabel: (labels: readonly Label[], wanted: unknown) => import("../js/types.js").Label | undefined;
/**
 * Numbers by value, `c2` before `c10`, and "no prediction" last.
 * @param {Label} a
 * @param {Label} b
 */
export declare function compareNaturally(a: Label, b: Label): number;
