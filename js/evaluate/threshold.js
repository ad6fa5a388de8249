// A dataset whose scores are cut at another threshold than the reader's.
import { ConfusionMatrix, confusionMatrix } from '../count/confusion-matrix.js';
import { roundThreshold } from '../format/thresholds.js';
import { argmax } from '../probabilities/argmax.js';
import { memo } from './memo.js';
import { inOwnType, scoredClasses, scoresOfClass } from './score-columns.js';
import { findClass, soundsPositive, taskOf } from './task.js';
import { hasColumn } from './units.js';

/** @import { Rows, Scores } from '../read/types.js' */
/** @import { Label } from '../types.js' */
/** @import { Counts, Evaluable, Settings } from './types.js' */

/**
 * Each model that has scores predicts the positive class where `score >= threshold`, and elsewhere
 * the likeliest other class. With more than two classes, the positive one has to be named.
 * @param {Evaluable} dataset
 * @param {Settings} settings
 * @returns {Evaluable}
 */
export function cutAt(dataset, settings) {
  const { rows, reading } = dataset;
  const { threshold } = settings;
  if (threshold === undefined || !rows?.scores.some(Boolean) || rows.sets) {
    return dataset;
  }
  const positive = classToCut(dataset, settings);
  if (positive === undefined) return dataset;
  return memo(dataset, 'cut', [threshold, positive], () => {
    // A class that has scores may be predicted for the first time.
    const scored = rows.scores.flatMap((scores) => scores?.labels ?? []);
    const whole = { ...rows, labels: [...new Set([...rows.labels, ...scored])] };
    const cut = rows.scores.map((scores) => scores && predict(whole, scores, positive, threshold));
    const isCounted = !hasColumn(dataset, 'weight');
    return {
      ...dataset,
      models: dataset.models.map((model, i) =>
        cut[i] ? recount(model, whole, cut[i], isCounted) : model,
      ),
      rows: { ...whole, predictions: rows.predictions.map((given, i) => cut[i] ?? given) },
      reading: reading && { ...reading, threshold },
      notes: dataset.notes?.filter(
        ({ code, details }) => code !== 'cut-scores' && details.option !== 'threshold',
      ),
    };
  });
}

/**
 * A stray prediction makes a third class, but the scores still have only two.
 * @type {(dataset: Evaluable, settings: Settings) => Label | undefined}
 */
export function classToCut(dataset, settings) {
  const { rows, reading } = dataset;
  const { positive } = taskOf(dataset, settings);
  const scores = rows?.scores.find(Boolean);
  if (positive !== undefined || !rows || !scores || scores.columns > 2) return positive;
  const classes = scoredClasses(rows, scores);
  return findClass(classes, reading?.positive) ?? classes.find(soundsPositive) ?? classes[0];
}

/** @type {(rows: Rows, scores: Scores, positive: Label | undefined, threshold: number) => Int32Array} */
function predict(rows, scores, positive, threshold) {
  const classes = scoredClasses(rows, scores);
  const label = findClass(classes, positive) ?? classes[0];
  const values = scoresOfClass(scores, label);
  const least = inOwnType(values, threshold);
  const codes = classes.map((one) => rows.labels.indexOf(one));
  const own = classes.indexOf(label);
  const others = classes.length > 2 ? likeliestOthers(scores, own) : undefined;
  const predictions = new Int32Array(rows.length);
  for (let row = 0; row < rows.length; row++) {
    predictions[row] = codes[values[row] >= least ? own : (others?.[row] ?? 1 - own)] ?? codes[own];
  }
  return predictions;
}

/** @type {(scores: Scores, column: number) => Int32Array} */
function likeliestOthers({ data, columns }, column) {
  const rest = data.map((score, at) => (at % columns === column ? -Infinity : score));
  return /** @type {Int32Array} */ (argmax({ data: rest, columns }));
}

/** @type {(model: Counts, rows: Rows, predictions: Int32Array, isCounted: boolean) => Counts} */
function recount(model, { labels, truth, groups, weights: sampleWeight }, predictions, isCounted) {
  const size = labels.length;
  // With the group folded into the true class, one pass counts every group.
  const sides = groups ? truth.map((code, row) => size * groups[row] + code) : truth;
  const counted = confusionMatrix(sides, predictions, { sampleWeight }).toJSON();
  /** @type {number[][][]} */
  const cells = Array.from({ length: model.groups?.length ?? 1 }, () => []);
  for (const [row, column, count] of counted.cells) {
    const side = Number(counted.labels[row]);
    cells[Math.floor(side / size)].push([side % size, Number(counted.labels[column]), count]);
  }
  const used = [...new Set(cells.flat().flatMap((cell) => cell.slice(0, 2)))].sort((a, b) => a - b);
  const places = new Map(used.map((code, place) => [code, place]));
  const stored = new ConfusionMatrix({
    labels: used.flatMap((code) => labels[code] ?? []),
  }).toJSON();
  /** @param {number[][]} some */
  const matrixOf = (some) =>
    ConfusionMatrix.fromJSON({
      ...stored,
      kind: isCounted ? 'counts' : 'weights',
      cells: some.map(([row, column, count]) => [places.get(row), places.get(column), count]),
    });
  return {
    name: model.name,
    matrix: matrixOf(cells.flat()),
    groups: model.groups?.map(({ name }, group) => ({ name, matrix: matrixOf(cells[group]) })),
  };
}

/**
 * Whether the reader has made the predictions that a threshold asks for. It cuts only one or two
 * columns that stand for the predictions, and only for a class that has a column.
 * @param {Evaluable} dataset
 */
export function isCutByReader({ reading, rows }) {
  const { threshold, positive } = reading ?? {};
  const scored = rows?.scores[0]?.labels;
  return (
    !scored || (threshold !== undefined && (positive === undefined || scored.includes(positive)))
  );
}

/**
 * A short threshold that gives a model's predictions of one class, if any does.
 * @param {ArrayLike<number>} values That class's scores.
 * @param {(row: number) => boolean} isPredicted
 * @param {number} usual It is preferred, if it gives them.
 */
export function thresholdBehind(values, isPredicted, usual) {
  let [highestOut, lowestIn] = [-Infinity, Infinity];
  for (let row = 0; row < values.length; row++) {
    if (isPredicted(row)) lowestIn = Math.min(lowestIn, values[row]);
    else highestOut = Math.max(highestOut, values[row]);
  }
  if (highestOut >= lowestIn) return undefined;
  const least = inOwnType(values, usual);
  return highestOut < least && least <= lowestIn ? usual : roundThreshold(values, lowestIn, 1);
}
