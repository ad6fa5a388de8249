// Labels in, counts out: the first step of every metric.
import { codedFeeds } from '../input/coder.js';
import { numberFeed } from '../input/columns.js';
import { flagsOrMask, toLabelColumns } from '../input/label-columns.js';
import { sortLabels, toLabel, tooManyClasses } from '../input/labels.js';
import { badWeight, checkTotalWeight, weightFeed, weightless } from '../input/weights.js';
import { countFeeds } from '../wasm/counter.js';
import { mergeCells, pickClasses, totalSupport } from '../wasm/metrics.js';
import { allIgnored, leaveOut } from './ignore.js';

/** @import { Columns } from '../input/label-columns.js' */
/** @import { Label } from '../types.js' */
/** @import { Refusal } from '../wasm/counter.js' */
/** @import { Cells, Outcomes } from '../wasm/metrics.js' */

/**
 * Counts by class. `outcomes` and the indexes in `cells` follow the order of `labels`.
 * @typedef {{ labels: Label[], outcomes: Outcomes, cells: Cells }} Tally
 */

/**
 * @typedef {object} TallyOptions
 * @property {unknown} [sampleWeight]
 * @property {unknown} [ignore]
 * @property {unknown} [flatten]
 * @property {boolean} [keepCells] Without it, `cells` may be empty.
 * @property {boolean} [isBatch] One batch of several may have no row that counts.
 * @property {string} [predictedName] What errors call `yPred`.
 */

/** The options of every function of labels that say which rows count, and for how much. */
export const ROW_OPTIONS = ['sampleWeight', 'ignore', 'flatten'];

/**
 * Counts pairs of labels. The classes come sorted.
 * @param {unknown} yTrue
 * @param {unknown} yPred
 * @param {TallyOptions} options
 * @returns {Tally}
 */
export function tally(yTrue, yPred, options) {
  const { isBatch, predictedName = 'yPred' } = options;
  const ignored = options.ignore == null ? undefined : toLabel(options.ignore, 'ignore');
  const keepCells = options.keepCells || ignored !== undefined;
  const columns = toLabelColumns(yTrue, yPred, predictedName, options);
  const isText = typeof columns.yTrue[0] === 'string';
  const all =
    (isText ? null : tallyNumbers(columns, keepCells)) ??
    tallyCoded(columns, keepCells, predictedName);
  if (columns.mayBeFlags && all.labels.every((label) => label === 0 || label === 1)) {
    throw flagsOrMask();
  }
  const counted = ignored === undefined ? all : leaveOut(all, ignored);
  if (columns.sampleWeight) {
    const total = totalSupport(counted.outcomes);
    checkTotalWeight(total);
    if (total === 0 && !isBatch) throw weightless();
  }
  if (ignored !== undefined && counted.labels.length === 0 && !isBatch) throw allIgnored(ignored);
  return counted;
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
