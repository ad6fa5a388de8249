// What a model's scores give: a curve for each class, and their summary.

import { checkGoal } from '../metrics/best-threshold.js';
import { averagePrecisionScore, rocAucScore } from '../metrics/curve-areas.js';
import { thresholdTable } from '../metrics/thresholds.js';
import { memo } from './memo.js';
import { operatingPoint, unreachedNote } from './operating-points.js';
import { codesOf, columnsOf, scoredClasses, scoresOfClass, truthFlags } from './score-columns.js';
import { findClass } from './task.js';

/** @import { Rows, Scores } from '../read/types.js' */
/** @import { Label } from '../types.js' */
/** @import { Subject } from './figures.js' */
/** @import { CurveSummary } from './types.js' */

/** @typedef {ReturnType<typeof curveOf>} Curve */

/**
 * One class against the rest, at every threshold.
 * @param {Rows} rows
 * @param {Scores} scores
 * @param {Label} label One of `scoredClasses`.
 * @param {number} [beta]
 */
export function curveOf(rows, scores, label, beta = 1) {
  // Two classes are summarised together, and of many a page shows one at a time.
  const slot = scores.columns > 2 ? '' : scores.labels.indexOf(label);
  return memo(scores, `curve ${slot}`, [label, beta], () => {
    const [truth, values] = [truthFlags(rows, [label]), scoresOfClass(scores, label)];
    const options = { sampleWeight: rows.weights, beta };
    return { label, truth, values, options, table: thresholdTable(truth, values, options) };
  });
}

/**
 * Those that have a curve: some row truly has them.
 * @type {(rows: Rows, scores: Scores) => Label[]}
 */
export const curveClasses = (rows, scores) =>
  memo(scores, 'curve classes', [], () => {
    const { truth, labels, sets } = rows;
    const present = new Set(
      [...new Set(truth)].flatMap((code) => [...(sets?.[code] ?? [labels[code]])]),
    );
    return scoredClasses(rows, scores).filter((label) => present.has(label));
  });

/**
 * For two classes, the summary of each that has a column, or of the positive one if it is named.
 * For more, the means over the classes in the truth that are not excluded, each against the rest; then the positive
 * class's summary, or every class's if a threshold is sought or rows have several labels.
 * @param {Subject} subject
 * @returns {CurveSummary[]}
 */
export function summariseCurves({ rows, scores, task, beta, notes }) {
  const named = task.isPositiveGuessed ? undefined : task.positive;
  const positive = findClass(scoredClasses(rows, scores), named);
  const isMany = scores.columns > 2 || rows.sets;
  const goal = checkGoal(task.settings);
  const unnamed = !isMany ? scores.labels : goal || rows.sets ? curveClasses(rows, scores) : [];
  const summaries = memo(scores, 'summaries', [positive, goal, beta], () =>
    (positive === undefined ? unnamed : [positive]).map((label) => {
      const curve = curveOf(rows, scores, label, beta);
      const { rocAuc, averagePrecision } = curve.table;
      return { label, rocAuc, averagePrecision, bestThreshold: operatingPoint(curve, goal) };
    }),
  );
  notes.push(...summaries.flatMap((one) => unreachedNote(one.label, one.bestThreshold) ?? []));
  if (!isMany) return summaries;
  const classes = curveClasses(rows, scores);
  const kept = classes.filter((label) => !task.excluded.has(label));
  const averaged = kept.length > 0 ? kept : classes;
  return [
    memo(scores, 'mean areas', averaged, () => meanAreas(rows, scores, averaged)),
    ...summaries,
  ];
}

/** @type {(rows: Rows, scores: Scores, classes: Label[]) => CurveSummary} */
function meanAreas(rows, scores, classes) {
  if (classes.length === 1) {
    const { rocAuc, averagePrecision } = curveOf(rows, scores, classes[0]).table;
    return { rocAuc, averagePrecision };
  }
  const present = new Set(classes);
  const kept = [...scores.labels.keys()].filter((column) => present.has(scores.labels[column]));
  const columns = kept.length;
  const codes = codesOf(rows, scores);
  // The rows of an excluded class have no column, and are negatives in every other.
  const isFlags = rows.sets || columns < curveClasses(rows, scores).length;
  const truth = isFlags ? { data: truthFlags(rows, classes), columns } : rows.truth;
  const matrix = { data: columnsOf(scores, kept), columns };
  // The reader has settled whether they are logits.
  const options = {
    labels: kept.map((column) => codes[column]),
    sampleWeight: rows.weights,
    logits: false,
  };
  return {
    rocAuc: rocAucScore(truth, matrix, options),
    averagePrecision: averagePrecisionScore(truth, matrix, options),
  };
}
