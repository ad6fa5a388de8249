// Several comparisons at once, and groups: among many tests, some pass by luck alone.
import { ConfusionMatrix } from '../count/confusion-matrix.js';
import { checkLevel } from '../input/options.js';
import { groupLevel, holm, isWorse } from '../wasm/statistics.js';
import { ENTRY_LENGTH } from '../wasm/units.js';
import { joinUnits } from './unit-entries.js';
import { unitInterval } from './units.js';
import { verdictOf } from './verdict.js';

/** @import { Comparison } from './compare.js' */
/** @import { Interval, IntervalMetric, IntervalOptions } from './intervals.js' */
/** @import { UnitMetric, Units } from './units.js' */
/** @import { Asked } from './verdict.js' */
/** @import { Average, Label } from '../types.js' */

/** @typedef {IntervalOptions<Exclude<Average, 'none'>>} GroupOptions */

/**
 * A group with less than this share is held against all rows, its own included. That asks a little
 * more of it, and spares a pass over the other rows for each of many groups.
 */
const SMALL_SHARE = 0.05;

/** Fewer units often miss a model's rare failures, and so make any other group look worse. */
const FEWEST_OTHER_UNITS = 50;

export { spreadOf as meanAndSd } from '../wasm/statistics.js';

/**
 * Holm's correction. Each interval is widened as far as its p-value is raised, so it still leaves
 * out 0 exactly when the verdict names a better model.
 * @param {((level: number) => Comparison)[]} comparers Each makes one comparison, at any level.
 * @param {number} [givenLevel]
 * @returns {(Comparison & { uncorrectedPValue: number })[]}
 */
export function correctComparisons(comparers, givenLevel) {
  const level = checkLevel(givenLevel);
  const plain = comparers.map((compare) => compare(level));
  const pValues = plain.map(({ pValue }) => pValue);
  const { corrected, levels } = holm(pValues, level);
  const comparisons = pValues.filter((pValue) => !Number.isNaN(pValue)).length;
  return plain.map((one, i) => {
    if (comparisons < 2 || Number.isNaN(one.pValue))
      return { ...one, uncorrectedPValue: one.pValue };
    const result = { ...comparers[i](levels[i]), pValue: corrected[i] };
    const asked = /** @type {Asked & { disagreements: number }} */ (one.verdict.details);
    const verdict = verdictOf(result, asked.disagreements, { ...asked, comparisons });
    return { ...result, verdict, uncorrectedPValue: one.pValue };
  });
}

/**
 * Which groups score lower than all the other rows together, by more than chance. If no group is
 * truly worse, any at all is marked at most 1 - `level` of the time.
 * @param {ConfusionMatrix[]} matrices One for each group.
 * @param {IntervalMetric} metric
 * @param {GroupOptions} [options]
 * @returns {boolean[]}
 */
export function worseGroups(matrices, metric, options = {}) {
  /** @type {Kind<ConfusionMatrix>} */
  const kind = {
    join: (parts) => parts.reduce((sum, part) => sum.merge(part), new ConfusionMatrix()),
    size: (matrix) => matrix.report().micro.support,
    interval: (matrix, given) => matrix.interval(metric, given),
    trueClasses: (matrix) =>
      matrix.report().classes.flatMap(({ label, support }) => (support > 0 ? [label] : [])),
  };
  return markWorse(matrices, kind, options);
}

/**
 * The same for rows that come in units.
 * @param {Units[]} groups
 * @param {UnitMetric} metric
 * @param {GroupOptions} [options]
 * @returns {boolean[]}
 */
export function worseUnitGroups(groups, metric, options = {}) {
  /** @type {Kind<Units>} */
  const kind = {
    join: joinUnits,
    size: ({ entries, repeats }) => repeats?.reduce((sum, rows) => sum + rows, 0) ?? entries.length,
    interval: (units, given) => unitInterval(units, metric, given),
    trueClasses: (units) =>
      unitInterval(units, 'recall', { average: 'none', zeroDivision: NaN }).flatMap(
        ({ label, value }) => (Number.isNaN(value) ? [] : [label]),
      ),
  };
  const counts = groups.map(countUnits);
  const total = counts.reduce((sum, count) => sum + count, 0);
  return markWorse(groups, kind, options).map(
    (isMarked, i) => isMarked && total - counts[i] >= FEWEST_OTHER_UNITS,
  );
}

/** @param {Units} units */
function countUnits({ entries, repeats }) {
  const codes = new Set(entries.filter((_, at) => at % ENTRY_LENGTH === 0));
  return [...codes].reduce((sum, code) => sum + (repeats?.[code] ?? 1), 0);
}

/**
 * What `markWorse` needs of one kind of counts.
 * @template Counts
 * @typedef {object} Kind
 * @property {(parts: Counts[]) => Counts} join
 * @property {(counts: Counts) => number} size
 * @property {(counts: Counts, options: GroupOptions) => Interval} interval
 * @property {(counts: Counts) => Label[]} trueClasses
 */

/**
 * @template Counts
 * @param {Counts[]} groups
 * @param {Kind<Counts>} kind
 * @param {GroupOptions} options
 * @returns {boolean[]}
 */
function markWorse(groups, kind, options) {
  if (groups.length < 2) return groups.map(() => false);
  const level = groupLevel(checkLevel(options.level), groups.length);
  const whole = kind.join(groups);
  const smallSize = SMALL_SHARE * kind.size(whole);
  /** @type {Map<string, Interval>} By the classes that are averaged. */
  const ofWhole = new Map();
  return groups.map((group, i) => {
    const given = { ...options, level };
    if (options.average === 'macro') {
      // A group is not worse for lacking a class, so both sides average those that it has.
      const present = new Set(kind.trueClasses(group));
      const listed = /** @type {Label[]} */ (Array.from(options.labels ?? present));
      given.labels = listed.filter((label) => present.has(label));
      if (given.labels.length === 0) return false;
    }
    const own = kind.interval(group, given);
    if (kind.size(group) >= smallSize) {
      return isWorse(own, kind.interval(kind.join(groups.filter((_, j) => j !== i)), given));
    }
    const key = Array.from(given.labels ?? []).join('\0');
    const all = ofWhole.get(key) ?? kind.interval(whole, given);
    ofWhole.set(key, all);
    return isWorse(own, all);
  });
}
