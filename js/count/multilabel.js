// Multi-label rows in, counts out.

import { F1Error, show } from '../errors.js';
import { checkLengths } from '../input/columns.js';
import { badFlag, flagFeed, toFlagGrid } from '../input/flags.js';
import { checkSameColumns } from '../input/grids.js';
import { codeLabelSets, formOf, mayBeMultilabel } from '../input/label-sets.js';
import { MAX_CLASSES, sortLabels, tooManyClasses } from '../input/labels.js';
import { fromTensor } from '../input/tensors.js';
import {
  badWeight,
  checkTotalWeight,
  toWeights,
  weightFeed,
  weightless,
} from '../input/weights.js';
import { countRows, flagRows, listRows } from '../wasm/multilabel.js';
import { checkListFits, outcomesFor } from './class-lists.js';
import { tally } from './tally.js';

/** @import { Column } from '../input/columns.js' */
/** @import { Label } from '../types.js' */
/** @import { Tally, TallyOptions } from './tally.js' */
/** @import { RowSource } from '../wasm/multilabel.js' */

/**
 * @typedef {object} MultilabelOptions
 * @property {unknown} [sampleWeight]
 * @property {boolean} [scoresRows] Whether `samples` is wanted.
 * @property {Label[]} [listed] The labels that the rows' own scores take. Default: all.
 * @property {number} [beta]
 * @property {number} [zeroDivision]
 */

/** @typedef {{ rows: number, labels: Label[], addRows: RowSource }} Rows */

/** @typedef {ReturnType<typeof tallyMultilabel>} MultilabelTally */

/**
 * Counts several labels a row, or one, whichever the data has. Only the first has `samples`.
 * @param {unknown} yTrue
 * @param {unknown} yPred
 * @param {MultilabelOptions & TallyOptions} options
 * @returns {MultilabelTally | Tally}
 */
export function tallyEitherKind(yTrue, yPred, options) {
  const truth = fromTensor(yTrue);
  const predicted = fromTensor(yPred);
  if (mayBeMultilabel(truth, predicted, options)) {
    try {
      return tallyMultilabel(truth, predicted, options);
    } catch (error) {
      // Counting checks each flag anyway, so it is the cheapest way to learn that this is a mask.
      if (!isOtherLabel(error)) throw error;
    }
  }
  return tally(truth, predicted, options);
}

/** @param {unknown} error */
function isOtherLabel(error) {
  if (!(error instanceof F1Error) || error.code !== 'bad-label') return false;
  const { value } = error.details;
  return Number.isInteger(value) || typeof value === 'bigint';
}

/**
 * The labels come sorted.
 * @param {unknown} yTrue
 * @param {unknown} yPred
 * @param {MultilabelOptions} options
 */
function tallyMultilabel(yTrue, yPred, options) {
  const { sampleWeight, scoresRows, listed, beta = 1, zeroDivision = 0 } = options;
  const weights = toWeights(sampleWeight);
  const hasFlags = [yTrue, yPred].map((side) => formOf(side) === 'flags');
  if (hasFlags[0] !== hasFlags[1]) throw mixedForms(hasFlags[0]);
  const { rows, labels, addRows } = hasFlags[0]
    ? ofFlags(yTrue, yPred, weights)
    : ofNames(/** @type {Column} */ (yTrue), /** @type {Column} */ (yPred), weights, listed);

  const picked = listed && new Set(listed);
  const scored = scoresRows
    ? Uint8Array.from(labels, (label) => Number(picked?.has(label) ?? 1))
    : undefined;
  const { added, outcomes, scores } = countRows(addRows, labels.length, {
    scored,
    beta,
    zeroDivision,
  });
  if (added < rows) throw badWeight(weights, added);
  if (hasFlags[0]) checkAreColumns(listed, labels.length);
  const { total, accuracy, hammingLoss, unpredicted, unlabelled, empty, ...samples } = scores;
  checkTotalWeight(total);
  if (total === 0) throw weightless();
  const sorted = hasFlags[0] ? labels : sortLabels(labels);
  return {
    labels: sorted,
    outcomes: sorted === labels ? outcomes : outcomesFor({ labels, outcomes }, sorted),
    total,
    accuracy,
    hammingLoss,
    samples,
    undefinedRows: { precision: unpredicted, recall: unlabelled, f1: empty },
  };
}

/** @param {boolean} truthHasFlags */
function mixedForms(truthHasFlags) {
  const [flags, names] = truthHasFlags ? ['yTrue', 'yPred'] : ['yPred', 'yTrue'];
  return new F1Error(
    'bad-input',
    `${flags} has rows of numbers, which are read as 0/1 flags, but ${names} lists its labels. Give both in one form; numeric ids need a Set a row.`,
    { argument: flags },
  );
}

/**
 * @param {unknown} yTrue
 * @param {unknown} yPred
 * @param {Column} [weights]
 * @returns {Rows}
 */
function ofFlags(yTrue, yPred, weights) {
  const grids = [toFlagGrid(yTrue, 'yTrue'), toFlagGrid(yPred, 'yPred')];
  const [{ rows, columns }, predicted] = grids;
  checkLengths(rows, 'yPred', predicted.rows, weights);
  checkSameColumns(grids[0], predicted);
  if (columns > MAX_CLASSES) throw tooManyClasses();
  const sides = grids.map((grid) => ({ feed: flagFeed(grid), badFlag: badFlag.bind(null, grid) }));
  return {
    rows,
    labels: Array.from({ length: columns }, (_, column) => column),
    addRows: flagRows(sides, { rows, columns, weights: weights && weightFeed(weights) }),
  };
}

/**
 * @param {Column} yTrue
 * @param {Column} yPred
 * @param {Column} [weights]
 * @param {Label[]} [listed]
 * @returns {Rows}
 */
function ofNames(yTrue, yPred, weights, listed = []) {
  const rows = yTrue.length;
  checkLengths(rows, 'yPred', yPred.length, weights);
  const coded = codeLabelSets(yTrue, yPred);
  checkListFits(listed, coded.labels);
  const labels = [...new Set(coded.labels.concat(listed))];
  if (labels.length === 0) {
    throw new F1Error(
      'needs-labels',
      'No row of yTrue or yPred has any label. Give some, or list them in labels.',
    );
  }
  return {
    rows,
    labels,
    addRows: listRows(coded.lists, { rows, weights: weights && weightFeed(weights) }),
  };
}

/**
 * @param {Label[] | undefined} listed
 * @param {number} columns
 */
function checkAreColumns(listed, columns) {
  const stranger = listed?.find(
    (label) => !(typeof label === 'number' && label >= 0 && label < columns),
  );
  if (stranger !== undefined) {
    throw new F1Error(
      'unknown-label',
      `labels has ${show(stranger)}, but the labels of 0/1 rows are their columns. Give numbers from 0 to ${columns - 1}.`,
      { option: 'labels', value: stranger },
    );
  }
}
