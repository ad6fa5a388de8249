// Intervals and comparison for rows that come in bunches: each sentence, image or patient is one draw.
import { indexesOf, putFirst } from '../count/class-lists.js';
import { showAll } from '../errors.js';
import { sortLabels } from '../input/labels.js';
import { NO_CLASS } from '../wasm/metrics.js';
import { unitAverageInterval, unitClassIntervals, unitDifference } from '../wasm/units.js';
import { skipsAbsent } from './compare.js';
import { checkQuestion, FEWEST_ROWS } from './intervals.js';
import { withoutGaps } from './unit-entries.js';
import { askedOf, verdictOf } from './verdict.js';

/** @import { Comparison } from './compare.js' */
/** @import { ClassInterval, Interval, IntervalMetric, IntervalOptions } from './intervals.js' */
/** @import { Average, Label, Note } from '../types.js' */
/** @import { Support, UnitScoring } from '../wasm/units.js' */

/**
 * One model's outcomes, unit by unit.
 * @typedef {object} Units
 * @property {Label[]} labels
 * @property {Uint32Array} entries Five words each: the unit's code, an index into `labels`, TP, FP
 *   and FN. They may come in any order, and repeats add up. A unit with no entry is no draw.
 * @property {Float64Array} [repeats] Where each unit is a multi-label row: how often it occurs.
 */

/** Units hold no true negatives. @typedef {Exclude<IntervalMetric, 'specificity'>} UnitMetric */

/** Fewer units than this say too little of how units differ. */
export const FEWEST_UNITS = 10;

/**
 * As `matrix.interval`, and with `average: 'samples'` the mean of the units' own scores. With too
 * few units, the ends are NaN and a note says why.
 * @template {Average} [A='binary']
 * @param {Units} units
 * @param {UnitMetric} metric
 * @param {IntervalOptions<A>} [options]
 * @returns {A extends 'none' ? ClassInterval[] : Interval}
 */
export function unitInterval(units, metric, options = {}) {
  const { classes, sides, scoring } = prepare([withoutGaps(units)], metric, options);
  const isEach = options.average === 'none' && metric !== 'accuracy';
  const { results, drawn, supports } = (isEach ? unitClassIntervals : unitAverageInterval)(
    sides[0],
    scoring,
  );
  const withheld = drawn < FEWEST_UNITS ? { low: NaN, high: NaN } : {};
  const intervals = isEach
    ? results.map((ends, i) => ({
        label: classes[i],
        ...ends,
        ...withheld,
        notes: notesOf([classes[i]], { drawn, supports: [supports[i]] }),
      }))
    : { ...results[0], ...withheld, notes: notesOf(classes, { drawn, supports }) };
  return /** @type {A extends 'none' ? ClassInterval[] : Interval} */ (intervals);
}

/**
 * As `compareCounts`, for two models' outcomes on the same units.
 * @param {Units} a
 * @param {Units} b
 * @param {IntervalOptions<Exclude<Average, 'none'>> & { metric?: UnitMetric }} [options]
 * @returns {Comparison}
 */
export function compareUnits(a, b, options = {}) {
  const { metric = 'f1' } = options;
  const { classes, sides, scoring } = prepare([a, b], metric, options);
  const { results, ...support } = unitDifference(sides, scoring);
  const withheld = support.drawn < FEWEST_UNITS ? { low: NaN, high: NaN, pValue: NaN } : {};
  const { disagreements, ...result } = { ...results[0], ...withheld };
  const verdict = verdictOf(result, disagreements, {
    ...askedOf(metric, options),
    test: 'paired-t',
  });
  return { ...result, verdict, notes: notesOf(classes, support) };
}

/**
 * What is asked, in the terms of C.
 * @param {Units[]} models
 * @param {UnitMetric} metric
 * @param {IntervalOptions} options
 */
function prepare(models, metric, options) {
  const seen =
    models.length > 1 ? sortLabels(putFirst(models[0].labels, models[1].labels)) : models[0].labels;
  const isSamples = options.average === 'samples';
  const question = checkQuestion(
    seen,
    metric,
    isSamples ? { ...options, average: 'micro' } : options,
  );
  const { classes, average } = question;
  // Weighted recall is micro recall by another name.
  const isPooled = average === 'micro' || (average === 'weighted' && metric === 'recall');
  const sides = models.map(({ labels, entries }) => {
    const places = indexesOf(labels, classes);
    return {
      entries,
      newIndex: isPooled ? places.map((place) => (place === NO_CLASS ? place : 0)) : places,
    };
  });
  /** @type {UnitScoring} */
  const scoring = {
    ...question,
    ...(isSamples && { eachBy: question.metric, metric: 'recall' }),
    average: isPooled ? 'micro' : average === 'none' ? 'macro' : average,
    averagedCount: isPooled ? 1 : classes.length,
    skipAbsent: models.length > 1 && !isPooled && skipsAbsent({ ...options, metric }),
    repeats: models[0].repeats,
  };
  return { classes, sides, scoring };
}

/**
 * @param {Label[]} classes
 * @param {Support} support With one support for them all, if they are pooled.
 * @returns {Note[]}
 */
function notesOf(classes, { drawn, supports }) {
  if (drawn < FEWEST_UNITS) {
    const message = `There is no interval or test. Rows of one unit, such as an image or a sentence, go wrong together, so it takes ${FEWEST_UNITS} units or more, and this has ${drawn}.`;
    return [{ code: 'too-few-units', message, details: { units: drawn, fewest: FEWEST_UNITS } }];
  }
  const labels = classes.filter(
    (label, i) => label !== null && (supports[i] ?? supports[0]) < FEWEST_ROWS,
  );
  if (labels.length === 0) return [];
  const message = `The interval is rough: fewer than ${FEWEST_ROWS} units hold ${showAll(labels)}.`;
  return [{ code: 'rough-unit-interval', message, details: { labels, fewest: FEWEST_ROWS } }];
}
