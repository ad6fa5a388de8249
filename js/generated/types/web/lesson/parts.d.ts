import type { Terms } from './words/terms.js';
/** @import { Terms } from './words/terms.js' */
/**
 * @param {object} slider
 * @param {string} slider.label
 * @param {number} slider.value
 * @param {string} slider.shown The value in words.
 * @param {[min: number, max: number, step: number]} slider.range
 * @param {(value: number) => void} slider.set
 */
export declare const slider: ({ label, value, shown, range: [min, max, step], set }: {
    label: string;
    value: number;
    shown: string;
    range: [min: number, max: number, step: number];
    set: (value: number) => void;
}) => import("lit-html").TemplateResult<1>;
/**
 * A slider over a few uneven values.
 * @param {{ label: string, values: number[], value: number, shown: string, set: (value: number) => void }} options
 */
export declare const notchedSlider: ({ values, value, set, ...rest }: {
    label: string;
    values: number[];
    value: number;
    shown: string;
    set: (value: number) => void;
}) => import("lit-html").TemplateResult<1>;
/**
 * Filled dots are truly positive, and hollow ones truly negative.
 * @param {number} count
 * @param {boolean} isPositive
 */
export declare const dots: (count: number, isPositive: boolean) => import("lit-html").TemplateResult<1>[];
/** @param {Terms} terms */
export declare const dotKey: ({ mail }: Terms) => import("lit-html").TemplateResult<1>[];
/**
 * The truth over the predictions, an item a column.
 * @param {Terms} terms
 * @param {unknown[]} truth
 * @param {unknown[]} predicted
 */
export declare const lists: (terms: Terms, truth: unknown[], predicted: unknown[], { isNumbered }?: {
    isNumbered?: boolean | undefined;
}) => import("lit-html").TemplateResult<1>;
