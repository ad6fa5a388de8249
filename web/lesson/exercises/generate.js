// The exercises of a seed. This is a stored format: teachers' links and printed keys depend on each
// seed giving the same numbers in every release. Change no range, order or condition here. Other
// exercises need a link parameter of their own.

import { ConfusionMatrix, fbetaOf } from '../../../js/index.js';
import { narrowed } from '../../typed-text.js';
import { plainMean } from '../arithmetic.js';
import { diceOf } from '../random.js';

/**
 * Matrices have truth in rows, and the positive class first.
 * @typedef {{ kind: 'lists', truth: number[], predicted: number[] }
 *   | { kind: 'table' | 'story' | 'classes', rows: number[][] }
 *   | { kind: 'rates', precision: number, recall: number }
 *   | { kind: 'batches', batches: number[][][] }} Exercise
 */
/** @typedef {ReturnType<typeof diceOf>} Roll */

export const DEFAULT_SEED = '1';

/** Far enough to tell answers apart at two places, and no difference of small fractions. */
const GAP = 0.020_001;

/** @param {number[]} values */
const areApart = (...values) =>
  values.every((a, i) => values.slice(0, i).every((b) => Math.abs(a - b) > GAP));

/** @param {number[][]} rows */
const reportOf = (rows) => ConfusionMatrix.fromArray(rows).report();

/** @type {(roll: Roll, most: number) => number[][]} */
const drawTable = (roll, most) => [
  [roll(most / 2, most), roll(1, most / 2)],
  [roll(1, most / 2), roll(most / 2, most)],
];

/** @type {(roll: Roll, kind: 'table' | 'story', most: number) => Exercise | false} */
function drawBinary(roll, kind, most) {
  const rows = drawTable(roll, most);
  const { accuracy, classes } = reportOf(rows);
  const [{ precision, recall, f1 }] = classes;
  const mean = plainMean([precision, recall]);
  return areApart(accuracy, precision, recall, f1, mean) && { kind, rows };
}

/**
 * Each draws an exercise, or gives false where a usual slip would reach the right answer.
 * @type {((roll: Roll) => Exercise | false)[]}
 */
const DRAWS = [
  (roll) => {
    const cells = Array.from({ length: 10 }, () => roll(0, 3));
    const counts = [0, 1, 2, 3].map((cell) => cells.filter((one) => one === cell).length);
    const [truth, predicted] = [cells.map((cell) => cell >> 1), cells.map((cell) => cell & 1)];
    return areApart(0, ...counts) && { kind: 'lists', truth, predicted };
  },
  (roll) => drawBinary(roll, 'table', 30),
  (roll) => drawBinary(roll, 'story', 60),
  (roll) => {
    const [precision, recall] = [roll(1, 9) / 10, roll(1, 9) / 10];
    const scores = [0.5, 1, 2].map((beta) => fbetaOf(precision, recall, { beta }));
    return (
      areApart(plainMean([precision, recall]), ...scores) && { kind: 'rates', precision, recall }
    );
  },
  (roll) => {
    const rows = [
      [roll(12, 24), roll(0, 4), roll(0, 2)],
      [roll(0, 5), roll(4, 12), roll(0, 2)],
      [roll(0, 4), roll(0, 3), roll(1, 3)],
    ];
    const { micro, macro, weighted, f1OfMacroAverages, classes } = reportOf(rows);
    const { precision, recall, f1 } = classes[2];
    return (
      areApart(micro.f1, macro.f1, weighted.f1, f1OfMacroAverages) &&
      areApart(precision, recall, f1, plainMean([precision, recall])) && { kind: 'classes', rows }
    );
  },
  (roll) => {
    const batches = [drawTable(roll, 20), drawTable(roll, 6)];
    const [first, second] = batches.map((rows) => ConfusionMatrix.fromArray(rows));
    const mean = plainMean([first, second].map((batch) => batch.report().classes[0].f1));
    return (
      areApart(mean, first.merge(second).report().classes[0].f1) && { kind: 'batches', batches }
    );
  },
];

/**
 * A seed as it counts: one copied from a blackboard may differ in width, case and outer spaces.
 * @param {unknown} seed
 */
export const plainSeed = (seed) =>
  narrowed(String(seed ?? ''))
    .trim()
    .toLowerCase() || DEFAULT_SEED;

/**
 * @param {string} seed
 * @returns {Exercise[]}
 */
export function exercisesOf(seed) {
  const roll = diceOf(plainSeed(seed));
  return DRAWS.map((draw) => {
    for (;;) {
      const exercise = draw(roll);
      if (exercise) return exercise;
    }
  });
}
