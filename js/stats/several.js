// Several comparisons at once, and groups: among many tests, some pass by luck alone.
import { ConfusionMatrix } from '../count/confusion-matrix.js';
import { checkLevel } from '../input/options.js';
import { groupLevel, holm, isWorse } from '../wasm/statistics.js';
import { joinUnits } from './unit-entries.js';
import { unitInterval } from './units.js';
import { verdictOf } from './verdict.js';

/** @import { Comparison } from './compare.js' */
/** @import { IntervalMetric, IntervalOptions } from './intervals.js' */
/** @import { UnitMetric, Units } from './units.js' */
/** @import { Asked } from './verdict.js' */
/** @import { Average, Label } from '../types.js' */

/** @typedef {IntervalOptions<Exclude<Average, 'none'>>} GroupOptions */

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
    interval: (units, given) => unitInterval(units, metric, given),
    trueClasses: (units) =>
      unitInterval(units, 'recall', { average: 'none', zeroDivision: NaN }).flatMap(
        ({ label, value }) => (Number.isNaN(value) ? [] : [label]),
      ),
  };
  return markWorse(groups, kind, options);
}

/**
 * What `markWorse` needs of one kind of counts.
 * @template Counts
 * @typedef {object} Kind
 * @property {(parts: Counts[]) => Counts} join
 * @property {(counts: Counts, options: GroupOptions) => import('./intervals.js').Interval} interval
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
  /** @type {(group: Counts, rest: Counts) => boolean} */
  const isBelow = (group, rest) => {
    const given = { ...options, level };
    if (options.average === 'macro') {
      // A group is not worse for lacking a class, so both sides average those that it has.
      const own = new Set(kind.trueClasses(group));
      const listed = /** @type {Label[]} */ (Array.from(options.labels ?? own));
      given.labels = listed.filter((label) => own.has(label));
      if (given.labels.length === 0) return false;
    }
    return isWorse(kind.interval(group, given), kind.interval(rest, given));
  };
  /**
   * Halving shares the joins: each group is joined in once a level, and not once for every other.
   * @type {(some: Counts[], outside: Counts[]) => boolean[]}
   */
  const mark = (some, outside) => {
    if (some.length === 1) return [isBelow(some[0], outside[0])];
    const [left, right] = [some.slice(0, some.length >> 1), some.slice(some.length >> 1)];
    return [
      ...mark(left, [kind.join([...outside, ...right])]),
      ...mark(right, [kind.join([...outside, ...left])]),
    ];
  };
  return mark(groups, []);
}
