// A dataset whose scores are cut at another threshold than the reader's.
import { ConfusionMatrix, confusionMatrix } from '../count/confusion-matrix.js';
import { columnsOf } from './curves.js';
import { memo } from './memo.js';
import { findClass, taskOf } from './task.js';
import { hasColumn } from './units.js';

/** @import { Rows, Scores } from '../read/types.js' */
/** @import { Label } from '../types.js' */
/** @import { Counts, Evaluable, Settings } from './types.js' */

/**
 * Each model that has scores predicts the positive class where `score >= threshold`. It takes two
 * classes: with more, it is not known what the other rows should be.
 * @param {Evaluable} dataset
 * @param {Settings} settings
 * @returns {Evaluable}
 */
export function cutAt(dataset, settings) {
  const { rows, reading } = dataset;
  const { threshold } = settings;
  if (threshold === undefined || threshold === reading?.threshold || !rows || rows.sets) {
    return dataset;
  }
  const { classes, positive } = taskOf(dataset, settings);
  if (classes.length !== 2) return dataset;
  return memo(dataset, 'cut', [threshold, positive], () => {
    const cut = rows.scores.map((scores) => scores && predict(rows, scores, positive, threshold));
    const isCounted = !hasColumn(dataset, 'weight');
    return {
      ...dataset,
      models: dataset.models.map((model, i) =>
        cut[i] ? recount(model, rows, cut[i], isCounted) : model,
      ),
      rows: { ...rows, predictions: rows.predictions.map((given, i) => cut[i] ?? given) },
      reading: reading && { ...reading, threshold },
      notes: dataset.notes?.filter(({ code }) => code !== 'cut-scores'),
    };
  });
}

/** @type {(rows: Rows, scores: Scores, positive: Label | undefined, threshold: number) => Int32Array} */
function predict({ labels, truth }, scores, positive, threshold) {
  const label = findClass(scores.labels, positive) ?? scores.labels[0];
  const values = columnsOf(scores, [scores.labels.indexOf(label)]);
  // As in the metrics, a Float32 score of 0.7 reaches the threshold 0.7.
  const least = values instanceof Float32Array ? Math.fround(threshold) : threshold;
  const above = labels.indexOf(label);
  const below = labels.findIndex((other) => other !== label && other !== null);
  const predictions = new Int32Array(truth.length);
  for (let row = 0; row < truth.length; row++) {
    predictions[row] = values[row] >= least ? above : below;
  }
  return predictions;
}

/** @type {(model: Counts, rows: Rows, predictions: Int32Array, isCounted: boolean) => Counts} */
function recount(model, rows, predictions, isCounted) {
  const {
    truth,
    groups,
    weights: sampleWeight,
  } = /** @type {Rows & { groups?: Int32Array }} */ (rows);
  const labels = rows.labels.filter((label) => label !== null);
  // With the group folded into the true class, one pass counts every group.
  const sides = groups ? truth.map((code, row) => 2 * groups[row] + code) : truth;
  const counted = confusionMatrix(sides, predictions, { sampleWeight }).toJSON();
  /** @type {number[][][]} */
  const cells = Array.from({ length: model.groups?.length ?? 1 }, () => []);
  for (const [row, column, count] of counted.cells) {
    const side = Number(counted.labels[row]);
    cells[side >> 1].push([side & 1, Number(counted.labels[column]), count]);
  }
  const stored = new ConfusionMatrix({ labels }).toJSON();
  /** @param {number[][]} some */
  const matrixOf = (some) =>
    ConfusionMatrix.fromJSON({ ...stored, kind: isCounted ? 'counts' : 'weights', cells: some });
  return {
    name: model.name,
    matrix: matrixOf(cells.flat()),
    groups: model.groups?.map(({ name }, group) => ({ name, matrix: matrixOf(cells[group]) })),
  };
}
