// The threshold to use for one class: that of the best F score, or the one that a goal asks for.
import { F1Error, show } from '../errors.js';
import { formatScore } from '../format/text.js';
import { roundThreshold } from '../format/thresholds.js';
import { bestThreshold } from '../metrics/best-threshold.js';
import { memo } from './memo.js';

/** @import { BestThreshold } from '../metrics/best-threshold.js' */
/** @import { Label, Note } from '../types.js' */
/** @import { Curve } from './curves.js' */
/** @import { OperatingPoint } from './types.js' */

/**
 * A bound that no threshold reaches gives the closest point, marked as such.
 * @param {Curve} curve
 * @param {OperatingPoint['goal']} goal
 * @returns {OperatingPoint}
 */
export function operatingPoint(curve, goal) {
  const { truth, values, options, table } = curve;
  /** @param {BestThreshold} point */
  const printable = (point) => ({ ...point, rounded: roundThreshold(values, point.threshold) });
  if (!goal) return memo(curve, 'best', [], () => printable(table.best));
  return memo(curve, 'sought', [goal], () => {
    try {
      const point = bestThreshold(truth, values, { ...options, ...goal });
      return { ...printable(point), goal, reached: true };
    } catch (error) {
      if (!(error instanceof F1Error) || error.code !== 'unreachable') throw error;
      const closest = /** @type {BestThreshold} */ (error.details.closest);
      return { ...printable(closest), goal, reached: false };
    }
  });
}

/** @type {(label: Label, point: OperatingPoint) => Note | undefined} */
export function unreachedNote(label, point) {
  if (point.reached !== false) return undefined;
  const { minPrecision, minRecall } = point.goal ?? {};
  const rate = minRecall === undefined ? 'precision' : 'recall';
  const [bound, most, threshold] = [minRecall ?? minPrecision, point[rate], point.rounded];
  return {
    code: 'unreachable',
    message: `No threshold gives ${show(label)} a ${rate} of ${bound}. The most is ${formatScore(most, 4)}, at ${threshold}.`,
    details: { label, rate, bound, most, threshold },
  };
}
