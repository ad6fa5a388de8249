// Feeds two models' predictions to C's joint table through a window, and compares them.
import { outOfMemory } from '../errors.js';
import { OUTCOME_LENGTH } from './metrics.js';
import { COMPARISON_FIELDS, callForStructs, copyScoring, statistics } from './statistics.js';

/** @import { Outcomes } from './metrics.js' */
/** @import { Instance } from './module.js' */
/** @import { Difference, Scoring } from './statistics.js' */

/**
 * @typedef {object} JointInput
 * @property {number} rows
 * @property {(wasm: Instance, step: number) => ((start: number, end: number) => number)[]} open
 *   Windows on the class indexes of the truth, A and B, and on the counts if there are any.
 */

const WINDOW_ROWS = 8192;

/**
 * @param {JointInput} input
 * @param {number} classCount
 * @param {Scoring} scoring
 * @returns {Difference & { outcomes: Outcomes }} With model A's outcomes.
 */
export function compareJoint({ rows, open }, classCount, scoring) {
  return statistics.run((wasm) => {
    const step = Math.min(rows, WINDOW_ROWS);
    const windows = open(wasm, step);
    const outcomes = wasm.allocate(classCount * OUTCOME_LENGTH * 8);
    const joint = wasm.c.f1_joint_new();
    if (joint === 0) throw outOfMemory();
    try {
      for (let start = 0; start < rows; start += step) {
        const end = Math.min(start + step, rows);
        const [truth, a, b, counts = 0] = windows.map((window) => window(start, end));
        if (wasm.c.f1_joint_add(joint, truth, a, b, counts, end - start) !== 0) throw outOfMemory();
      }
      const args = [joint, classCount, copyScoring(wasm, scoring), scoring.level, outcomes];
      return {
        ...callForStructs(wasm, 'f1_compare', args, COMPARISON_FIELDS)[0],
        outcomes: wasm.copyOut(outcomes, scoring.averagedCount * OUTCOME_LENGTH),
      };
    } finally {
      wasm.c.f1_joint_free(joint);
    }
  });
}
