// Labels in, counts out: the first step of every metric.
import { F1Error, show, tooLarge } from './errors.js';
import { codedFeeds, numberFeed, toColumn, weightFeed } from './input/columns.js';
import { checkSameKind, placeOf, sortLabels, tooManyClasses } from './input/labels.js';
import { countFeeds } from './wasm/counter.js';
import { mergeCells, NO_CLASS, pickClasses, totalSupport } from './wasm/metrics.js';

/** @import { Column } from './input/columns.js' */
/** @import { Label } from './types.js' */
/** @import { Refusal } from './wasm/counter.js' */
/** @import { Cells, Outcomes } from './wasm/metrics.js' */

/**
 * Counts by class. `outcomes` and the indexes in `cells` follow the order of `labels`.
 * @typedef {{ labels: Label[], outcomes: Outcomes, cells: Cells }} Tally
 */

/** Leaves room to add up the tables of the most classes allowed. */
const MAX_TOTAL_WEIGHT = 1e300;

/**
 * Counts pairs of labels. The classes come sorted.
 * @param {unknown} yTrue
 * @param {unknown} yPred
 * @param {{ sampleWeight?: unknown, keepCells?: boolean, allowWeightless?: boolean, predictedName?: string }} options
 *   Without `keepCells`, `cells` is empty. `allowWeightless` is for one batch of several.
 *   `predictedName` is what errors call `yPred`.
 * @returns {Tally}
 */
export function tally(yTrue, yPred, options) {
  const { sampleWeight, keepCells = false, allowWeightless, predictedName = 'yPred' } = options;
  const columns = {
    yTrue: toColumn(yTrue, 'yTrue'),
    yPred: toColumn(yPred, predictedName),
    sampleWeight: sampleWeight == null ? undefined : toColumn(sampleWeight, 'sampleWeight'),
  };
  checkLengths(columns.yTrue.length, predictedName, columns.yPred.length, columns.sampleWeight);
  const isText = typeof columns.yTrue[0] === 'string';
  const counted =
    (isText ? null : tallyNumbers(columns, keepCells)) ??
    tallyCoded(columns, keepCells, predictedName);
  if (columns.sampleWeight) {
    const total = totalSupport(counted.outcomes);
    checkTotalWeight(total);
    if (total === 0 && !allowWeightless) throw weightless();
  }
  return counted;
}

export function weightless() {
  return new F1Error('bad-weight', 'Every sampleWeight is 0. Give at least one row a weight.');
}

/** @param {number} total */
export function checkTotalWeight(total) {
  if (!(total <= MAX_TOTAL_WEIGHT)) {
    throw tooLarge('in total weight', MAX_TOTAL_WEIGHT, 'Scale the weights down.');
  }
}

/** @typedef {{ yTrue: Column, yPred: Column, sampleWeight?: Column }} Columns */

/**
 * @param {number} rows Those of `yTrue`.
 * @param {string} otherName
 * @param {number} otherRows
 * @param {Column} [sampleWeight]
 */
export function checkLengths(rows, otherName, otherRows, sampleWeight) {
  const [argument, length] =
    otherRows === rows ? ['sampleWeight', sampleWeight?.length ?? rows] : [otherName, otherRows];
  if (length !== rows) {
    throw new F1Error(
      'unequal-lengths',
      `yTrue has ${rows} rows but ${argument} has ${length}. Give one value a row in each.`,
      { argument, lengths: [rows, length] },
    );
  }
  if (rows === 0) {
    throw new F1Error('no-rows', `yTrue and ${otherName} are empty. Give at least one row.`);
  }
}

/**
 * @param {Columns} columns
 * @param {boolean} keepCells
 * @returns {Tally | null} `null` if a label is too large for this way, or is no number.
 */
function tallyNumbers(columns, keepCells) {
  const { yTrue, yPred, sampleWeight } = columns;
  const feeds = {
    truth: numberFeed(yTrue),
    predicted: numberFeed(yPred),
    weights: sampleWeight && weightFeed(sampleWeight),
  };
  const counted = countFeeds(feeds, yTrue.length, keepCells);
  if (!('fault' in counted)) return counted;
  if (counted.fault === 'yTrue' || counted.fault === 'yPred') return null;
  throw refusalError(counted, columns);
}

/**
 * @param {Columns} columns
 * @param {boolean} keepCells
 * @param {string} predictedName
 * @returns {Tally}
 */
function tallyCoded(columns, keepCells, predictedName) {
  const { yTrue, yPred, sampleWeight } = columns;
  const { truth, predicted, labels, codes } = codedFeeds(yTrue, yPred, predictedName);
  const weights = sampleWeight && weightFeed(sampleWeight);
  const counted = countFeeds({ truth, predicted, weights }, yTrue.length, keepCells);
  if ('fault' in counted) throw refusalError(counted, columns);
  const sorted = sortLabels(labels);
  const order = new Uint32Array(sorted.length);
  const places = new Uint32Array(sorted.length);
  for (let place = 0; place < sorted.length; place++) {
    order[place] = /** @type {number} */ (codes.get(sorted[place]));
    places[order[place]] = place;
  }
  return {
    labels: sorted,
    outcomes: pickClasses(counted.outcomes, order),
    cells: keepCells ? mergeCells(counted.cells, places) : counted.cells,
  };
}

/**
 * @param {Refusal} refusal
 * @param {Columns} columns
 */
function refusalError({ fault, row }, { sampleWeight }) {
  return fault === 'classes' ? tooManyClasses() : badWeight(sampleWeight, row);
}

/**
 * @param {Column | undefined} sampleWeight
 * @param {number} row
 */
export function badWeight(sampleWeight, row) {
  const value = sampleWeight?.[row];
  return new F1Error(
    'bad-weight',
    `sampleWeight[${row}] is ${show(value)}. Give each row a finite number, 0 or more.`,
    { argument: 'sampleWeight', position: row, value },
  );
}

/** @param {readonly Label[]} labels */
export function indexMap(labels) {
  /** @type {Map<Label, number>} */
  const indexOf = new Map();
  for (let i = 0; i < labels.length; i++) indexOf.set(labels[i], i);
  return indexOf;
}

/**
 * Where each of `wanted` stands in `labels`.
 * @param {readonly Label[]} wanted
 * @param {readonly Label[]} labels
 */
export function indexesOf(wanted, labels) {
  const indexOf = indexMap(labels);
  const indexes = new Uint32Array(wanted.length);
  for (let i = 0; i < wanted.length; i++) indexes[i] = indexOf.get(wanted[i]) ?? NO_CLASS;
  return indexes;
}

/**
 * Refuses a list of text classes for numeric data, and the reverse.
 * @param {readonly Label[]} wanted
 * @param {readonly Label[]} labels
 */
export function checkListFits(wanted, labels) {
  const position = wanted.findIndex((label) => label !== null);
  const known = labels.find((label) => label !== null);
  checkSameKind(
    wanted[position] ?? null,
    placeOf('labels', position),
    known,
    'a class in the data',
  );
}

/**
 * The outcomes of the wanted classes, in their order. Mistakes with other classes still count.
 * @param {Pick<Tally, 'labels' | 'outcomes'>} counted
 * @param {readonly Label[]} wanted
 */
export function outcomesFor({ labels, outcomes }, wanted) {
  checkListFits(wanted, labels);
  return pickClasses(outcomes, indexesOf(wanted, labels));
}

/**
 * The cells between the wanted classes, indexed in their order.
 * @param {Pick<Tally, 'labels' | 'cells'>} counted
 * @param {readonly Label[]} wanted
 */
export function cellsFor({ labels, cells }, wanted) {
  checkListFits(wanted, labels);
  return mergeCells(cells, indexesOf(labels, wanted));
}
