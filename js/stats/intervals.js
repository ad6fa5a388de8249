// How sure a score is.

import { cellsFor, outcomesFor, putFirst } from '../count/class-lists.js';
import { F1Error, showAll } from '../errors.js';
import { averagedClasses, checkAverage, checkOneLabelAverage } from '../input/averages.js';
import { checkChoice, checkLevel, checkOptions, checkZeroDivision } from '../input/options.js';
import { supports } from '../wasm/metrics.js';
import { averageInterval, classIntervals, INTERVAL_LENGTH } from '../wasm/statistics.js';

/** @import { Tally } from '../count/tally.js' */
/** @import { Average, Label, LabelInput, Note } from '../types.js' */
/** @import { Metric } from '../wasm/metrics.js' */

/** @typedef {typeof METRIC_NAMES[number]} IntervalMetric */

/**
 * @template {Average} [A=Average]
 * @typedef {object} IntervalOptions
 * @property {A} [average] How the classes' scores become one number. Accuracy has no use for it.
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

const METRIC_NAMES = /** @type {const} */ ([
  'accuracy',
  'precision',
  'recall',
  'specificity',
  'f1',
]);
export const INTERVAL_OPTIONS = ['average', 'labels', 'posLabel', 'level', 'zeroDivision'];

/** Coverage is measured down to classes of this many rows. */
const FEWEST_ROWS = 5;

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
  // Accuracy is the micro recall of every class.
  const isAccuracy = known === 'accuracy';
  /** @type {Metric} */
  const metric = isAccuracy ? 'recall' : known === 'f1' ? 'fbeta' : known;
  return {
    metric,
    average: isAccuracy || given === 'binary' ? 'micro' : given,
    classes: isAccuracy ? seen : averagedClasses(seen, given, options),
    level: checkLevel(options.level),
    zeroDivision: checkZeroDivision(options.zeroDivision),
  };
}

/**
 * @param {Tally} counted
 * @param {IntervalMetric} name
 * @param {IntervalOptions} [options]
 * @returns {Interval | ClassInterval[]}
 */
export function intervalOf(counted, name, options) {
  const question = checkQuestion(counted.labels, name, checkOptions(options, INTERVAL_OPTIONS));
  const { average, classes } = question;
  const outcomes = outcomesFor(counted, classes);
  const rows = supports(outcomes);
  if (average === 'none') {
    const results = classIntervals(outcomes, question);
    return classes.map((label, i) => ({
      label,
      value: results[i * INTERVAL_LENGTH],
      low: results[i * INTERVAL_LENGTH + 1],
      high: results[i * INTERVAL_LENGTH + 2],
      notes: roughNotes([label], [rows[i]], average),
    }));
  }
  const isInOrder = classes.every((label, i) => label === counted.labels[i]);
  const cells = isInOrder ? counted.cells : cellsFor(counted, putFirst(classes, counted.labels));
  const [value, low, high] = averageInterval(outcomes, cells, average, question);
  return { value, low, high, notes: roughNotes(classes, rows, average) };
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
