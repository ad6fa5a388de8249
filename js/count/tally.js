// Labels in, counts out: the first step of every metric.
import { codedFeeds } from '../input/coder.js';
import { checkLengths, numberFeed, toColumn } from '../input/columns.js';
import { sortLabels, tooManyClasses } from '../input/labels.js';
import {
  badWeight,
  checkTotalWeight,
  toWeights,
  weightFeed,
  weightless,
} from '../input/weights.js';
import { countFeeds } from '../wasm/counter.js';
import { mergeCells, pickClasses, totalSupport } from '../wasm/metrics.js';

/** @import { Column } from '../input/columns.js' */
/** @import { Label } from '../types.js' */
/** @import { Refusal } from '../wasm/counter.js' */
/** @import { Cells, Outcomes } from '../wasm/metrics.js' */

/**
 * Counts by class. `outcomes` and the indexes in `cells` follow the order of `labels`.
 * @typedef {{ labels: Label[], outcomes: Outcomes, cells: Cells }} Tally
 */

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
    sampleWeight: toWeights(sampleWeight),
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

/** @typedef {{ yTrue: Column, yPred: Column, sampleWeight?: Column }} Columns */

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
  const { truth, predicted, coder } = codedFeeds(yTrue, yPred, predictedName);
  const weights = sampleWeight && weightFeed(sampleWeight);
  const counted = countFeeds({ truth, predicted, weights }, yTrue.length, keepCells);
  if ('fault' in counted) throw refusalError(counted, columns);
  const sorted = sortLabels(coder.labels);
  const order = new Uint32Array(sorted.length);
  const places = new Uint32Array(sorted.length);
  for (let place = 0; place < sorted.length; place++) {
    order[place] = /** @type {number} */ (coder.codes.get(sorted[place]));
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
