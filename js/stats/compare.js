// Is model B really better than model A?

import { checkListFits, indexesOf, putFirst } from '../count/class-lists.js';
import { F1Error, show, tooLarge } from '../errors.js';
import { isList, sortLabels, toLabelList } from '../input/labels.js';
import { badOption, checkOptions } from '../input/options.js';
import { weightFeed } from '../input/weights.js';
import { openWindow } from '../wasm/counter.js';
import { compareJoint } from '../wasm/joint.js';
import { supports } from '../wasm/metrics.js';
import { checkQuestion, INTERVAL_OPTIONS, noSampleSize, roughNotes } from './intervals.js';
import { askedOf, verdictOf } from './verdict.js';

/** @import { IntervalMetric, IntervalOptions } from './intervals.js' */
/** @import { Label, LabelInput, Note } from '../types.js' */
/** @import { JointInput } from '../wasm/joint.js' */

/**
 * `metric` defaults to `'f1'` and `average` to `'binary'`. `resamples` and `seed` have no effect.
 * @typedef {IntervalOptions<'binary' | 'micro' | 'macro' | 'weighted'> &
 *   { metric?: IntervalMetric, resamples?: number, seed?: number }} CompareOptions
 */

/**
 * @typedef {object} Comparison
 * @property {number} a Model A's score.
 * @property {number} b Model B's score.
 * @property {number} difference `b - a`.
 * @property {number} low The lower end of the difference's interval.
 * @property {number} high Its upper end.
 * @property {number} pValue How often two equally good models would differ this much, either way.
 * @property {Note} verdict The result in words. Its code follows the p-value: `'b-better'`,
 *   `'a-better'`, `'no-clear-difference'` or `'same-predictions'`.
 * @property {Note[]} notes `rough-interval` when a class has too few rows.
 */

/**
 * Rows as indexes into `labels`, where `null` stands for "no prediction". `counts` says how often
 * each row occurs, once by default.
 * @typedef {{ labels: ArrayLike<LabelInput | null>, truth: ArrayLike<number>, a: ArrayLike<number>,
 *   b: ArrayLike<number>, counts?: ArrayLike<number> }} CountedRows
 */

/**
 * `compareModels` for rows that are already coded, or counted by a `GROUP BY` of the truth and both
 * predictions. It gives the same result as the rows themselves.
 *
 * @example
 * const rows = { labels: [0, 1], truth: [1, 0], a: [0, 0], b: [1, 0], counts: [6, 2] };
 * compareCounts(rows, { metric: 'accuracy' }).pValue; // 0.03125
 * @param {CountedRows} rows
 * @param {CompareOptions} [options]
 * @returns {Comparison}
 */
export function compareCounts(rows, options) {
  const given = checkCompareOptions(options);
  const { labels, truth, a, b, counts } = checkOptions(rows, [
    'labels',
    'truth',
    'a',
    'b',
    'counts',
  ]);
  const seen = toLabelList(labels, { allowNull: true });
  const length = truth?.length ?? 0;
  const columns = Object.entries({ truth, a, b }).map(([name, list]) =>
    checkWholeNumbers(name, list, length, seen.length - 1),
  );
  if (seen.includes(null) && Array.prototype.includes.call(truth, seen.indexOf(null))) {
    throw new F1Error(
      'missing-label',
      'truth has the label null, which stands for "no prediction". Leave those rows out.',
    );
  }
  checkTotal(
    counts == null
      ? length
      : sum(checkWholeNumbers('counts', counts, length, Number.MAX_SAFE_INTEGER)),
  );
  return compareRows(sortLabels(seen), given, (order) => {
    const places = indexesOf(seen, order);
    const feeds = columns.map((column) => ({
      type: Uint32Array,
      /** @type {(window: Uint32Array, start: number, end: number) => void} */
      fill(window, start, end) {
        for (let row = start; row < end; row++) window[row - start] = places[column[row]];
      },
    }));
    const all = counts == null ? feeds : [...feeds, weightFeed(counts)];
    return { rows: length, open: (wasm, step) => all.map((feed) => openWindow(wasm, feed, step)) };
  });
}

/** @param {ArrayLike<number>} values */
function sum(values) {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i];
  return total;
}

/** @param {number} total */
function checkTotal(total) {
  if (total === 0) throw new F1Error('no-rows', 'There are no rows to compare. Give at least one.');
  if (total > Number.MAX_SAFE_INTEGER)
    throw tooLarge('rows', Number.MAX_SAFE_INTEGER, 'Check the counts.');
}

/**
 * @param {string} argument
 * @param {ArrayLike<number> | undefined} list
 * @param {number} length
 * @param {number} most
 */
function checkWholeNumbers(argument, list, length, most) {
  if (!isList(list)) {
    throw new F1Error('bad-input', `${argument} is ${show(list)}. Give an array.`, { argument });
  }
  if (list.length !== length) {
    const message = `truth has ${length} rows but ${argument} has ${list.length}. Give one value a row in each.`;
    throw new F1Error('unequal-lengths', message, { argument, lengths: [length, list.length] });
  }
  for (let position = 0; position < length; position++) {
    const value = list[position];
    if (Number.isInteger(value) && value >= 0 && value <= most) continue;
    if (argument === 'counts' && typeof value === 'number' && value > 0 && value < most) {
      throw noSampleSize(`counts[${position}] is ${value}`);
    }
    const message = `${argument}[${position}] is ${show(value)}. Give a whole number from 0 to ${most}.`;
    throw new F1Error('bad-input', message, { argument, position, value });
  }
  return list;
}

/**
 * @param {CompareOptions & { ignore?: LabelInput, flatten?: boolean }} [options]
 * @param {string[]} [more] The caller's own options.
 */
export function checkCompareOptions(options, more = []) {
  if (Object(options).sampleWeight != null) throw noSampleSize('sampleWeight is given');
  // Nothing is drawn at random, but programs written for 0.1.0 pass `resamples` and `seed`.
  const given = checkOptions(options, [
    'metric',
    ...INTERVAL_OPTIONS,
    ...more,
    'resamples',
    'seed',
  ]);
  return { ...given, metric: given.metric ?? 'f1' };
}

/**
 * @param {Label[]} seen
 * @param {ReturnType<typeof checkCompareOptions>} options
 * @param {(order: Label[]) => JointInput} inputOf The rows, as indexes into `order`.
 * @returns {Comparison}
 */
export function compareRows(seen, options, inputOf) {
  const question = checkQuestion(seen, options.metric, options);
  const { classes, average } = question;
  if (average === 'none') {
    throw badOption(
      'average',
      average,
      '"binary", "micro", "macro" or "weighted"; for one class of many, add labels: [class]',
    );
  }
  checkListFits(classes, seen);
  const order = putFirst(classes, seen);
  const scoring = { ...question, averagedCount: classes.length, skipAbsent: skipsAbsent(options) };
  const { outcomes, disagreements, ...result } = compareJoint(
    inputOf(order),
    order.length,
    scoring,
  );
  const isExact = question.metric === 'recall' && average === 'micro';
  const verdict = verdictOf(result, disagreements, {
    ...askedOf(options.metric, options),
    test: isExact ? 'mcnemar' : 'paired-t',
  });
  return { ...result, verdict, notes: roughNotes(classes, supports(outcomes), average) };
}

/**
 * As in each model's own report, a class that only the other model predicts is none of its own.
 * @param {{ metric: IntervalMetric } & IntervalOptions} options
 */
export const skipsAbsent = ({ metric, average, labels }) =>
  labels == null && (metric === 'accuracy' || (average ?? 'binary') !== 'binary');
