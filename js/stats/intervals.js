// How sure a score is.

import { cellsFor, outcomesFor, putFirst } from '../count/class-lists.js';
import { F1Error, showAll } from '../errors.js';
import { averagedClasses, checkAverage, checkOneLabelAverage } from '../input/averages.js';
import { checkChoice, checkLevel, checkOptions, checkZeroDivision } from '../input/options.js';
import { supports } from '../wasm/metrics.js';
import {
  AGREEMENTS,
  agreementInterval,
  averageInterval,
  classIntervals,
} from '../wasm/statistics.js';

/** @import { Tally } from '../count/tally.js' */
/** @import { Average, Label, LabelInput, Note } from '../types.js' */
/** @import { Metric } from '../wasm/metrics.js' */

/** @typedef {'accuracy' | 'precision' | 'recall' | 'specificity' | 'f1' | 'iou'} IntervalMetric */

/**
 * @template {Average} [A=Average]
 * @typedef {object} IntervalOptions
 * @property {A} [average] How the classes' scores become one number. Accuracy, kappa and MCC have no use for it.
 * @property {ArrayLike<LabelInput | null>} [labels] The classes to score. Default: all.
 * @property {LabelInput} [posLabel] The positive class of `average: 'binary'`. Default: 1.
 * @property {number} [level] How often such an interval holds the true value. Default: 0.95.
 * @property {number} [zeroDivision] The value of 0/0: 0 (the default), 1, or NaN.
 */

/**
 * @typedef {object} Interval
 * @property {number} value The score, as in the report.
 * @property {number} low
 * @property {number} high
 * @property {Note[]} notes `rough-interval` when a class has too few rows to be sure of `level`.
 */

/** @typedef {Interval & { label: Label }} ClassInterval */

/**
 * Each metric in the terms of C. Accuracy is the micro recall of every class.
 * @type {Record<IntervalMetric, Metric>}
 */
const METRIC_OF = {
  accuracy: 'recall',
  precision: 'precision',
  recall: 'recall',
  specificity: 'specificity',
  f1: 'fbeta',
  iou: 'jaccard',
};
const METRIC_NAMES = /** @type {IntervalMetric[]} */ (/* @__PURE__ */ Object.keys(METRIC_OF));
export const INTERVAL_OPTIONS = ['average', 'labels', 'posLabel', 'level', 'zeroDivision'];

/** Coverage is measured down to classes of this many rows. */
export const FEWEST_ROWS = 5;

/** @param {string} cause */
export function noSampleSize(cause) {
  return new F1Error(
    'no-sample-size',
    `${cause}, but weights and shares do not say how many rows were tested, so they have no interval or p-value. Give whole counts, or the rows without weights.`,
  );
}

/**
 * What is asked, in the terms of C.
 * @param {Label[]} seen
 * @param {unknown} name
 * @param {IntervalOptions} options
 */
export function checkQuestion(seen, name, options) {
  const known = checkChoice('metric', name, METRIC_NAMES);
  const given = checkOneLabelAverage(checkAverage(options.average ?? 'binary', options.posLabel));
  const isAccuracy = known === 'accuracy';
  return {
    metric: METRIC_OF[known],
    average: isAccuracy || given === 'binary' ? 'micro' : given,
    classes: isAccuracy ? seen : averagedClasses(seen, given, options),
    level: checkLevel(options.level),
    zeroDivision: checkZeroDivision(options.zeroDivision),
  };
}

/**
 * @param {Tally} counted
 * @param {IntervalMetric | 'kappa' | 'mcc'} name
 * @param {IntervalOptions} [options]
 * @returns {Interval | ClassInterval[]}
 */
export function intervalOf(counted, name, options) {
  const given = checkOptions(options, INTERVAL_OPTIONS);
  checkChoice('metric', name, [...METRIC_NAMES, ...AGREEMENTS]);
  if (AGREEMENTS.includes(name)) return agreementOf(counted, name, given);
  const question = checkQuestion(counted.labels, name, given);
  const { average, classes } = question;
  const outcomes = outcomesFor(counted, classes);
  const rows = supports(outcomes);
  if (average === 'none') {
    const results = classIntervals(outcomes, question);
    return classes.map((label, i) => ({
      label,
      ...results[i],
      notes: roughNotes([label], [rows[i]], average),
    }));
  }
  const isInOrder = classes.every((label, i) => label === counted.labels[i]);
  const cells = isInOrder ? counted.cells : cellsFor(counted, putFirst(classes, counted.labels));
  const ends = averageInterval(outcomes, cells, average, question);
  return { ...ends, notes: roughNotes(classes, rows, average) };
}

/**
 * Kappa or MCC, which take the whole matrix.
 * @param {Tally} counted
 * @param {string} name
 * @param {IntervalOptions} options
 * @returns {Interval}
 */
function agreementOf({ labels, outcomes, cells }, name, options) {
  const zeroDivision = checkZeroDivision(options.zeroDivision);
  const ends = agreementInterval(outcomes, cells, name, zeroDivision, checkLevel(options.level));
  // With two classes both rest on the rarer; with more, one rare class hardly moves them.
  const average = labels.length > 2 ? 'micro' : 'macro';
  return { ...ends, notes: roughNotes(labels, supports(outcomes), average) };
}

/**
 * @param {Label[]} classes
 * @param {number[]} rows The true rows of each.
 * @param {string} average
 * @returns {Note[]}
 */
export function roughNotes(classes, rows, average) {
  // A micro average pools its classes, so a rare one among others does no harm.
  if (average === 'micro' && rows.reduce((sum, count) => sum + count) >= FEWEST_ROWS) return [];
  const labels = classes.filter((label, i) => label !== null && rows[i] < FEWEST_ROWS);
  if (labels.length === 0) return [];
  const verb = labels.length > 1 ? 'have' : 'has';
  const message = `The interval is rough: ${showAll(labels)} ${verb} fewer than ${FEWEST_ROWS} true rows.`;
  return [{ code: 'rough-interval', message, details: { labels, fewest: FEWEST_ROWS } }];
}
