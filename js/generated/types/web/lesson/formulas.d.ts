import '../formula.js';
import type { ClassReport, Report } from '../../js/index.js';
import type { Values } from '../formula.js';
import type { Terms } from './words/terms.js';
export type Formula = {
    name: string;
    symbols?: string;
    values?: Values;
    filled?: string;
    result: number;
};
export type Counts = {
    tp: number;
    fp: number;
    fn: number;
    tn: number;
};
/** @import { ClassReport, Report } from '../../js/index.js' */
/** @import { Values } from '../formula.js' */
/** @import { Terms } from './words/terms.js' */
/** @typedef {{ name: string, symbols?: string, values?: Values, filled?: string, result: number }} Formula */
/** @typedef {{ tp: number, fp: number, fn: number, tn: number }} Counts */
/** @param {Formula} formula */
export declare const showFormula: ({ name, symbols, values, filled, result }: Formula) => import("lit-html").TemplateResult<1>;
/** @type {(terms: Terms, report: Report) => Formula} */
export declare const accuracyFormula: (terms: Terms, report: Report) => Formula;
/** @type {(terms: Terms, scores: ClassReport) => Formula} */
export declare const precisionFormula: (terms: Terms, scores: ClassReport) => Formula;
/** @type {(terms: Terms, scores: ClassReport) => Formula} */
export declare const recallFormula: (terms: Terms, scores: ClassReport) => Formula;
/** @type {(name: string, scores: Counts & { f1: number }) => Formula} */
export declare const f1Formula: (name: string, scores: Counts & {
    f1: number;
}) => Formula;
/** @type {(scores: ClassReport) => Formula} */
export declare const classFormula: (scores: ClassReport) => Formula;
/** @type {(name: string, rates: { precision: number, recall: number }, beta: number, result: number) => Formula} */
export declare const fbetaFormula: (name: string, rates: {
    precision: number;
    recall: number;
}, beta: number, result: number) => Formula;
/**
 * @param {string} name
 * @param {[name: string, value: number][]} parts
 * @param {number} result
 * @returns {Formula}
 */
export declare const meanFormula: (name: string, parts: [name: string, value: number][], result: number) => Formula;
/** @type {(name: string, report: Report) => Formula} */
export declare const macroFormula: (name: string, report: Report) => Formula;
/** @type {(terms: Terms, report: Report) => Formula} */
export declare const weightedFormula: (terms: Terms, report: Report) => Formula;
/**
 * Tables added up cell by cell.
 * @param {Counts[]} tables
 * @returns {Counts}
 */
export declare const addTables: (tables: Counts[]) => Counts;
/**
 * The sums that micro F1 is made from.
 * @param {Counts[]} tables
 * @returns {Formula[]}
 */
export declare const sumFormulas: (tables: Counts[]) => Formula[];
/** @type {(terms: Terms, report: Report) => Formula} */
export declare const microFormula: (terms: Terms, report: Report) => Formula;
