// The threshold to use for one class: that of the best F score, or the one that a goal asks for.
import { F1Error, show } from '../errors.js';
import { formatScore } from '../format/text.js';
import { roundThreshold } from '../format/thresholds.js';
import { bestThreshold, checkGoal } from '../metrics/best-threshold.js';

/** @import { BestThreshold } from '../metrics/best-threshold.js' */
/** @import { Curve } from './curves.js' */
/** @import { Subject } from './figures.js' */
/** @import { OperatingPoint } from './types.js' */

/**
 * A bound that no threshold reaches gives the closest point, marked as such, and a note.
 * @param {Curve} curve
 * @param {Subject} subject
 * @returns {OperatingPoint}
 */
export function operatingPoint(
  { label, truth, posLabel, values, table },
  { rows, task, beta, notes },
) {
  const goal = checkGoal(task.settings);
  /** @param {BestThreshold} point */
  const printable = (point) => ({ ...point, rounded: roundThreshold(values, point.threshold) });
  if (!goal) return printable(table.best);
  try {
    const options = { ...goal, posLabel, beta, sampleWeight: rows.weights };
    return { ...printable(bestThreshold(truth, values, options)), goal, reached: true };
  } catch (error) {
    if (!(error instanceof F1Error) || error.code !== 'unreachable') throw error;
    const { rate, bound, closest } = /** @type {Record<string, any>} */ (error.details);
    const point = printable(closest);
    const [most, threshold] = [closest[rate], point.rounded];
    notes.push({
      code: error.code,
      message: `No threshold gives ${show(label)} a ${rate} of ${bound}. The most is ${formatScore(most, 4)}, at ${threshold}.`,
      details: { label, rate, bound, most, threshold },
    });
    return { ...point, goal, reached: false };
  }
}
