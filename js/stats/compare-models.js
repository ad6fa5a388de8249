// Two models' labels, in any of their forms, brought to the test that suits them.
import { openClassIndexes } from '../count/class-indexes.js';
import { indexesOf, putFirst } from '../count/class-lists.js';
import { tally } from '../count/tally.js';
import { toColumn } from '../input/columns.js';
import { MAX_CLASSES, sortLabels, toLabel, tooManyClasses } from '../input/labels.js';
import { cellsOf, dimsOf, isNumberTable } from '../input/masks.js';
import { badOption } from '../input/options.js';
import { fromTensor } from '../input/tensors.js';
import { OUTCOME_LENGTH } from '../wasm/metrics.js';
import { checkCompareOptions, compareCounts, compareRows } from './compare.js';
import { compareUnits } from './units.js';

/** @import { Column } from '../input/columns.js' */
/** @import { Label, LabelInput, Labels } from '../types.js' */
/** @import { CompareOptions, Comparison } from './compare.js' */
/** @import { Units } from './units.js' */

/**
 * The difference between two models on the same rows, with an interval, a p-value and a verdict.
 * Accuracy gets McNemar's exact test, and other metrics a paired t-test. The interval leaves out 0
 * exactly when the verdict names a better model. Of masks and sequences, each image or list is one draw.
 *
 * @example
 * const yTrue = [1, 1, 1, 1, 1, 1, 0, 0];
 * compareModels(yTrue, [0, 0, 0, 0, 0, 0, 0, 0], yTrue, { metric: 'accuracy' }).pValue; // 0.03125
 * @param {Labels} yTrue The true label of each row.
 * @param {Labels} yPredA Model A's label for each row.
 * @param {Labels} yPredB Model B's label for each row.
 * @param {CompareOptions & { ignore?: LabelInput, flatten?: boolean }} [options]
 * @returns {Comparison}
 */
export function compareModels(yTrue, yPredA, yPredB, options) {
  const { ignore, flatten, ...asked } = checkCompareOptions(options, ['ignore', 'flatten']);
  const sides = [yTrue, yPredA, yPredB].map(fromTensor);
  /** @type {(side: number, predictedName: string) => Label[]} */
  const labelsOf = (side, predictedName) =>
    tally(sides[0], sides[side], { ignore, flatten, predictedName }).labels;
  const seen = sortLabels(putFirst(labelsOf(1, 'yPredA'), labelsOf(2, 'yPredB')));
  if (seen.length > MAX_CLASSES) throw tooManyClasses();

  const shaped = sides.find(hasUnits);
  if (shaped) return compareByUnit(sides.map(cellsOf), unitSizes(shaped), seen, ignore, asked);
  const columns = sides.map((side) => toColumn(side, 'labels'));
  if (ignore != null) return compareCounts(rowsKept(columns, seen, ignore), asked);
  return compareRows(seen, asked, (order) => ({
    rows: columns[0].length,
    open: (wasm, step) =>
      columns.map((column) => openClassIndexes(wasm, column, seen, order, step)),
  }));
}

/**
 * Whether it has more than one label a row.
 * @param {unknown} side
 */
function hasUnits(side) {
  const dims = dimsOf(side);
  if (dims.length !== 2) return dims.length > 2;
  if (!Array.isArray(side)) return dims[1] > 1;
  return side.some((row) => row?.length !== 1);
}

/**
 * The number of cells in each image or list. A table of numbers is a single mask.
 * @param {unknown} side
 * @returns {number[]}
 */
function unitSizes(side) {
  if (isNumberTable(side)) return [cellsOf(side).length];
  if (Array.isArray(side)) return side.map((unit) => cellsOf(unit).length);
  const [units] = dimsOf(side);
  return Array(units).fill(cellsOf(side).length / units);
}

/**
 * @param {Column[]} columns The truth, then each model's predictions.
 * @param {number[]} sizes
 * @param {Label[]} labels
 * @param {LabelInput | undefined} ignore
 * @param {ReturnType<typeof checkCompareOptions>} asked
 */
function compareByUnit([truth, ...models], sizes, labels, ignore, asked) {
  const { metric, average } = asked;
  if (metric === 'specificity') {
    throw badOption('metric', metric, 'another for masks and sequences, such as "f1" or "iou"');
  }
  if (['none', 'samples'].includes(String(average))) {
    throw badOption('average', average, '"binary", "micro", "macro" or "weighted"');
  }
  const [a, b] = models.map((predicted) => unitsOfCells(truth, predicted, sizes, labels, ignore));
  return compareUnits(a, b, { ...asked, metric });
}

/** @type {(truth: Column, predicted: Column, sizes: number[], labels: Label[], ignore?: LabelInput) => Units} */
function unitsOfCells(truth, predicted, sizes, labels, ignore) {
  const indexOf = new Map(labels.map((label, index) => [label, index]));
  const entries = [];
  let start = 0;
  for (const [unit, size] of sizes.entries()) {
    if (size === 0) continue;
    const [yTrue, yPred] = [truth, predicted].map((cells) =>
      /** @type {unknown[]} */ (cells).slice(start, start + size),
    );
    const { labels: own, outcomes } = tally(yTrue, yPred, { ignore, isBatch: true });
    for (const [i, label] of own.entries()) {
      const [tp, fp, fn] = outcomes.subarray(i * OUTCOME_LENGTH);
      entries.push(unit, Number(indexOf.get(label)), tp, fp, fn);
    }
    start += size;
  }
  return { labels, entries: Uint32Array.from(entries) };
}

/**
 * The rows whose truth is not ignored, as indexes. An ignored prediction is no prediction.
 * @param {Column[]} columns
 * @param {Label[]} labels
 * @param {LabelInput} ignore
 */
function rowsKept(columns, labels, ignore) {
  const ignored = toLabel(ignore, 'ignore');
  const sides = columns.map((column) =>
    Array.from(column, (value) => toLabel(value, 'labels')).map((label) =>
      label === ignored ? null : label,
    ),
  );
  const [truth, a, b] = sides.map((side) =>
    indexesOf(
      side.filter((_, row) => sides[0][row] !== null),
      labels,
    ),
  );
  return { labels, truth, a, b };
}
