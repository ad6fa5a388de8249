// Feeds two models' predictions to C's joint table through a window, and compares them.
import { outOfMemory } from '../errors.js';
import { AVERAGES, METRICS, OUTCOME_LENGTH } from './metrics.js';
import { statistics } from './statistics.js';

/** @import { Outcomes } from './metrics.js' */
/** @import { Instance } from './module.js' */
/** @import { IntervalSettings } from './statistics.js' */

/**
 * @typedef {object} JointInput
 * @property {number} rows
 * @property {(wasm: Instance, step: number) => ((start: number, end: number) => number)[]} open
 *   Windows on the class indexes of the truth, A and B, and on the counts if there are any.
 */

/**
 * @typedef {IntervalSettings & { average: string, classCount: number, averagedCount: number,
 *   skipAbsent: boolean, resamples: number, seed: number }} ComparisonSettings
 */

/** In the order of `f1_comparison` in f1.h. */
const FIELDS = /** @type {const} */ ([
  'a',
  'b',
  'difference',
  'low',
  'high',
  'pValue',
  'disagreements',
]);
const WINDOW_ROWS = 8192;

/**
 * @param {JointInput} input
 * @param {ComparisonSettings} settings
 * @returns {Record<typeof FIELDS[number], number> & { outcomes: Outcomes }} With model A's outcomes.
 */
export function compareJoint({ rows, open }, settings) {
  return statistics.run((wasm) => {
    const step = Math.min(rows, WINDOW_ROWS);
    const windows = open(wasm, step);
    const outcomes = wasm.allocate(settings.classCount * OUTCOME_LENGTH * 8);
    const result = wasm.allocate(FIELDS.length * 8);
    const joint = wasm.c.f1_joint_new();
    if (joint === 0) throw outOfMemory();
    try {
      for (let start = 0; start < rows; start += step) {
        const end = Math.min(start + step, rows);
        const [truth, a, b, counts = 0] = windows.map((window) => window(start, end));
        if (wasm.c.f1_joint_add(joint, truth, a, b, counts, end - start) !== 0) throw outOfMemory();
      }
      const status = wasm.c.f1_compare(
        joint,
        settings.classCount,
        settings.averagedCount,
        Number(settings.skipAbsent),
        METRICS.indexOf(settings.metric),
        settings.zeroDivision,
        AVERAGES.indexOf(settings.average),
        settings.level,
        settings.resamples,
        settings.seed,
        outcomes,
        result,
      );
      if (status !== 0) throw outOfMemory();
      return {
        ...wasm.readFields(result, FIELDS),
        outcomes: wasm.copyOut(outcomes, settings.averagedCount * OUTCOME_LENGTH),
      };
    } finally {
      wasm.c.f1_joint_free(joint);
    }
  });
}
