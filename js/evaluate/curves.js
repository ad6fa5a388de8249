// What a model's scores give: a curve for each class, and their summary.

import { checkGoal } from '../metrics/best-threshold.js';
import { averagePrecisionScore, rocAucScore } from '../metrics/curve-areas.js';
import { thresholdTable } from '../metrics/thresholds.js';
import { memo } from './memo.js';
import { operatingPoint } from './operating-points.js';
import { findClass } from './task.js';

/** @import { Rows, Scores } from '../read/types.js' */
/** @import { Label } from '../types.js' */
/** @import { Subject } from './figures.js' */
/** @import { CurveSummary } from './types.js' */

/** @typedef {ReturnType<typeof curveOf>} Curve */

/**
 * Some columns of a score matrix, row after row.
 * @param {Scores} scores
 * @param {number[]} kept
 */
export function columnsOf({ data, columns }, kept) {
  if (kept.length === columns) return data;
  const picked = data.slice(0, (data.length / columns) * kept.length);
  for (let from = 0, to = 0; to < picked.length; from += columns) {
    for (const column of kept) picked[to++] = data[from + column];
  }
  return picked;
}

/**
 * The truth's code for each column's class. A class that no row has gets a code of its own.
 * @type {(rows: Rows, scores: Scores) => number[]}
 */
export function codesOf({ labels }, scores) {
  const indexOf = new Map(labels.map((label, index) => [label, index]));
  return scores.labels.map((label, column) => indexOf.get(label) ?? labels.length + column);
}

/**
 * One class against the rest, at every threshold.
 * @param {Rows} rows
 * @param {Scores} scores
 * @param {Label} label A class that has a column.
 * @param {number} [beta]
 */
export function curveOf(rows, scores, label, beta = 1) {
  const column = scores.labels.indexOf(label);
  // Two classes are summarised together, and of many a page shows one at a time.
  return memo(scores, `curve ${scores.columns > 2 ? '' : column}`, [column, beta], () => {
    const values = columnsOf(scores, [column]);
    const posLabel = codesOf(rows, scores)[column];
    const table = thresholdTable(rows.truth, values, {
      posLabel,
      sampleWeight: rows.weights,
      beta,
    });
    const { thresholds, best } = table;
    const areChances = thresholds[0] <= 1 && thresholds[thresholds.length - 1] >= 0;
    return {
      label,
      truth: rows.truth,
      posLabel,
      values,
      table,
      usualThreshold: areChances ? 0.5 : best.threshold,
    };
  });
}

/**
 * For two classes, the summary of each scored class, or of the positive one if it is named. For
 * more, the means over the classes in the truth, each against the rest; then the positive class's
 * summary, or every class's if a threshold is sought.
 * @param {Subject} subject
 * @returns {CurveSummary[]}
 */
export function summariseCurves(subject) {
  const { rows, scores, task, beta } = subject;
  const positive = task.isPositiveGuessed ? undefined : findClass(scores.labels, task.positive);
  const isMany = scores.columns > 2;
  const unnamed = isMany && !checkGoal(task.settings) ? [] : scores.labels;
  const summaries = (positive === undefined ? unnamed : [positive]).map((label) => {
    const curve = curveOf(rows, scores, label, beta);
    const { rocAuc, averagePrecision } = curve.table;
    return { label, rocAuc, averagePrecision, bestThreshold: operatingPoint(curve, subject) };
  });
  return isMany
    ? [memo(scores, 'mean areas', [], () => meanAreas(rows, scores)), ...summaries]
    : summaries;
}

/** @type {(rows: Rows, scores: Scores) => CurveSummary} */
function meanAreas(rows, scores) {
  const codes = codesOf(rows, scores);
  const present = new Set(rows.truth);
  const kept = [...codes.keys()].filter((column) => present.has(codes[column]));
  const matrix = { data: columnsOf(scores, kept), columns: kept.length };
  // The reader has settled whether they are logits.
  const options = {
    labels: kept.map((column) => codes[column]),
    sampleWeight: rows.weights,
    logits: false,
  };
  return {
    rocAuc: rocAucScore(rows.truth, matrix, options),
    averagePrecision: averagePrecisionScore(rows.truth, matrix, options),
  };
}
