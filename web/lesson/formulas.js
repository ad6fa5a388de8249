// Each formula as it is written down. The results are given to it; it computes none.

import { html } from 'lit';
import { fOfCounts, fOfRates } from '../f-notation.js';
import '../formula.js';
import { showCount } from '../numbers.js';
import { placesOf, showShort } from './text.js';

/** @import { ClassReport, Report } from '../../js/index.js' */
/** @import { Values } from '../formula.js' */
/** @import { Terms } from './words/terms.js' */

/** @typedef {{ name: string, symbols?: string, values?: Values, filled?: string, result: number }} Formula */
/** @typedef {{ tp: number, fp: number, fn: number, tn: number }} Counts */

/** @param {Formula & { places?: number }} formula */
export const showFormula = ({ name, symbols = '', values, filled = '', result, places }) =>
  html`<f1-formula .name=${name} .symbols=${symbols} .values=${values} .filled=${filled}
    .result=${result} .digits=${places ?? placesOf(result)}></f1-formula>`;

/** @type {(name: string, symbols: string, counts: Counts, result: number) => Formula} */
const ofCounts = (name, symbols, { tp, fp, fn, tn }, result) => ({
  name,
  symbols,
  values: { TP: tp, FP: fp, FN: fn, TN: tn },
  result,
});

/** @type {(terms: Terms, report: Report) => Formula} */
export const accuracyFormula = (terms, { classes, accuracy, total }) => ({
  name: terms.accuracy,
  symbols: `{TP + TN}/{[${terms.all}]}`,
  values: { TP: classes[0].tp, TN: classes[0].tn, [terms.all]: total },
  result: accuracy,
});

/** @type {(terms: Terms, scores: ClassReport) => Formula} */
export const precisionFormula = (terms, scores) =>
  ofCounts(terms.precision, '{TP}/{TP + FP}', scores, scores.precision);

/** @type {(terms: Terms, scores: ClassReport) => Formula} */
export const recallFormula = (terms, scores) =>
  ofCounts(terms.recall, '{TP}/{TP + FN}', scores, scores.recall);

/** @type {(name: string, scores: Counts & { f1: number }) => Formula} */
export const f1Formula = (name, scores) => ofCounts(name, fOfCounts(1), scores, scores.f1);

/** @type {(name: string, counts: Counts, result: number) => Formula} */
export const fprFormula = (name, counts, result) =>
  ofCounts(name, '{FP}/{FP + TN}', counts, result);

/** @type {(scores: ClassReport) => Formula} */
export const iouFormula = (scores) => ofCounts('IoU', '{TP}/{TP + FP + FN}', scores, scores.iou);

/** @type {(areas: Record<'overlap' | 'truth' | 'painted', string>, scores: ClassReport) => Formula} */
export const diceFormula = ({ overlap, truth, painted }, { tp, fp, fn, f1 }) => ({
  name: 'Dice',
  symbols: `{2 × [${overlap}]}/{[${truth}] + [${painted}]}`,
  values: { [overlap]: tp, [truth]: tp + fn, [painted]: tp + fp },
  result: f1,
});

/** @type {(scores: ClassReport) => Formula} */
export const classFormula = (scores) => f1Formula(`F1 (${scores.label})`, scores);

/** @type {(name: string, rates: { precision: number, recall: number }, beta: number, result: number) => Formula} */
export const fbetaFormula = (name, { precision, recall }, beta, result) => ({
  name,
  symbols: fOfRates(beta),
  values: { P: showShort(precision), R: showShort(recall), 'β²': beta ** 2 },
  result,
});

/**
 * @param {string} name
 * @param {[name: string, value: number][]} parts
 * @param {number} result
 * @returns {Formula}
 */
export const meanFormula = (name, parts, result) => ({
  name,
  symbols: `{${parts.map(([part]) => part).join(' + ')}}/{${parts.length}}`,
  values: Object.fromEntries(parts.map(([part, value]) => [part, showShort(value)])),
  result,
});

/** @type {(name: string, report: Report) => Formula} */
export const macroFormula = (name, { classes, macro }) =>
  meanFormula(
    name,
    classes.filter(({ f1 }) => !Number.isNaN(f1)).map(({ label, f1 }) => [`F1_${label}`, f1]),
    macro.f1,
  );

/** @type {(terms: Terms, report: Report) => Formula} */
export const weightedFormula = (terms, { classes, weighted }) => ({
  name: terms.weighted,
  symbols: `{[${terms.weightedSum}]}/{[${terms.totalSize}]}`,
  filled: `{${classes
    .map(({ support, f1 }) => `${showCount(support)} × ${showShort(f1)}`)
    .join(' + ')}}/{${showCount(weighted.support)}}`,
  result: weighted.f1,
});

/**
 * Tables added up cell by cell.
 * @param {Counts[]} tables
 * @returns {Counts}
 */
export const addTables = (tables) =>
  tables.reduce((a, b) => ({ tp: a.tp + b.tp, fp: a.fp + b.fp, fn: a.fn + b.fn, tn: a.tn + b.tn }));

/**
 * The sums that micro F1 is made from.
 * @param {Counts[]} tables
 * @returns {Formula[]}
 */
export const sumFormulas = (tables) =>
  /** @type {const} */ (['tp', 'fp', 'fn']).map((outcome) => ({
    name: outcome.toUpperCase(),
    filled: tables.map((table) => showCount(table[outcome])).join(' + '),
    result: addTables(tables)[outcome],
  }));

/** @type {(terms: Terms, report: Report) => Formula} */
export const microFormula = (terms, { classes, micro }) =>
  f1Formula(terms.micro, { ...addTables(classes), f1: micro.f1 });
