// The two sides of a function of labels, as one label a row.
import { F1Error } from '../errors.js';
import { checkLengths, toColumn } from './columns.js';
import { cellsOf, checkSameShape, dimsOf, isBatches, isFlat, isNumberTable } from './masks.js';
import { checkChoice } from './options.js';
import { fromTensor } from './tensors.js';
import { toWeights } from './weights.js';

/** @import { Column } from './columns.js' */

/**
 * @typedef {object} Columns
 * @property {Column} yTrue
 * @property {Column} yPred
 * @property {Column} [sampleWeight]
 * @property {boolean} mayBeFlags They were tables, which are masks only if a value is not 0 or 1.
 */

/**
 * @param {unknown} input
 * @param {{ flatten?: unknown }} options
 */
export function isFlattened(input, { flatten }) {
  if (flatten != null && checkChoice('flatten', flatten, [true, false])) return true;
  return !isFlat(input) && (dimsOf(input).length > 2 || isBatches(input));
}

/**
 * @param {unknown} yTrue
 * @param {unknown} yPred
 * @param {string} predictedName
 * @param {{ sampleWeight?: unknown, ignore?: unknown, flatten?: unknown }} options
 * @returns {Columns}
 */
export function toLabelColumns(yTrue, yPred, predictedName, options) {
  const truth = fromTensor(yTrue);
  const predicted = fromTensor(yPred);
  const isMask = isFlattened(truth, options) || isFlattened(predicted, options);
  const hasCells = isMask || isNumberTable(truth) || isNumberTable(predicted);
  if (hasCells) checkSameShape(truth, predicted, predictedName);
  const { sampleWeight } = options;
  const columns = {
    yTrue: hasCells ? cellsOf(truth) : toColumn(truth, 'yTrue'),
    yPred: hasCells ? cellsOf(predicted) : toColumn(predicted, predictedName),
    sampleWeight: toWeights(
      hasCells && sampleWeight ? cellsOf(fromTensor(sampleWeight)) : sampleWeight,
    ),
    mayBeFlags: hasCells && !isMask && options.ignore == null,
  };
  checkLengths(columns.yTrue.length, predictedName, columns.yPred.length, columns.sampleWeight);
  return columns;
}

export function flagsOrMask() {
  return new F1Error(
    'bad-input',
    'Rows of 0 and 1 are sets of labels. Multi-label data has no MCC, kappa, balanced accuracy, comparison or single confusion matrix. Set flatten for a mask, or turn one-hot rows into labels first, with argmax.',
    { argument: 'yTrue' },
  );
}
