// Scores, and which class each column of them speaks for.

import { openClassIndexes } from '../count/class-indexes.js';
import { checkListFits } from '../count/class-lists.js';
import { tally } from '../count/tally.js';
import { F1Error, show, showAll, tooLarge } from '../errors.js';
import { openWindow } from '../wasm/counter.js';
import { checkLengths, toColumn } from './columns.js';
import { checkedFlagFeed, toFlagGrid } from './flags.js';
import { cellOf, checkSameColumns, toGrid } from './grids.js';
import { formOf } from './label-sets.js';
import { checkSameKind, toLabel, toLabelList } from './labels.js';
import { scoreFeed, whyNoScore } from './score-values.js';
import { toWeights, weightFeed } from './weights.js';

/** @import { Label } from '../types.js' */
/** @import { Feed } from '../wasm/counter.js' */
/** @import { RankingInput } from '../wasm/ranking.js' */
/** @import { Grid } from './grids.js' */

/** Their keys take 800 MB at most, of WebAssembly's 2 GiB. */
const MAX_SCORES = 100_000_000;
const MAX_WEIGHTED_SCORES = 50_000_000;

/**
 * @param {Grid} grid
 * @param {number} index
 */
function badScore(grid, index) {
  const { place, value, details } = cellOf(grid, index);
  const message = `${place} is ${show(value)}. ${whyNoScore(value)}`;
  return new F1Error('bad-score', message, details);
}

/**
 * @param {Label[]} classes
 * @param {unknown} posLabel
 */
function positiveOf(classes, posLabel) {
  if (posLabel == null) {
    if ([0, -1].some((negative) => classes.every((label) => label === 1 || label === negative)))
      return 1;
    throw new F1Error(
      'needs-positive',
      `The classes are ${showAll(classes)}. Set posLabel to the one that a high score stands for.`,
      { option: 'posLabel', classes },
    );
  }
  const positive = toLabel(posLabel, 'posLabel');
  checkSameKind(positive, 'posLabel', classes[0], 'a class in the data');
  // One class alone may be the negative one, in a batch that happens to have no positives.
  if (classes.length < 2 || classes.includes(positive)) return positive;
  throw new F1Error(
    'unknown-label',
    `posLabel is ${show(positive)}, but the classes are ${showAll(classes)}. Set posLabel to one of them.`,
    { option: 'posLabel', value: positive, classes },
  );
}

/**
 * @param {{ columnClasses: Label[] }} input
 * @param {unknown} posLabel
 */
export function positiveColumn({ columnClasses }, posLabel) {
  return columnClasses.length === 1
    ? 0
    : columnClasses.indexOf(positiveOf(columnClasses, posLabel));
}

/**
 * A threshold as the scores' own type would hold it.
 * @param {Grid} grid
 * @param {Feed} feed
 * @param {number} threshold
 */
function inOwnType({ flat, lists }, { type }, threshold) {
  if (type !== Float32Array) return threshold;
  // By the array's own class, which may be Float16Array.
  const own = /** @type {Float32Array} */ (flat ?? lists[0]);
  return own.subarray(0, 1).map(() => threshold)[0];
}

/**
 * The class of each column of a score matrix.
 * @param {Label[]} classes Those of the truth.
 * @param {number} columns
 * @param {Label[]} [listed]
 */
function columnClassesOf(classes, columns, listed) {
  if (listed) {
    checkListFits(listed, classes);
    const named = new Set(listed);
    const unnamed = classes.filter((label) => !named.has(label));
    if (unnamed.length === 0) return listed;
    throw new F1Error(
      'unknown-label',
      `yTrue has ${showAll(unnamed)}, which labels lacks. Give a column of scores for every class.`,
      { option: 'labels', classes: unnamed },
    );
  }
  if (typeof classes[0] !== 'string' && classes.length === columns) return classes;
  if (classes[0] === 0 && classes.at(-1) === columns - 1) return indexes(columns);
  throw new F1Error(
    'needs-labels',
    `scores has ${columns} columns, and the classes are ${showAll(classes)}. Set labels to the class of each column, in order.`,
    { option: 'labels', classes, columns },
  );
}

/** @param {number} length */
const indexes = (length) => Array.from({ length }, (_, i) => i);

/**
 * @param {unknown} labels
 * @param {number} columns
 */
function toColumnNames(labels, columns) {
  const listed = labels == null ? undefined : toLabelList(labels);
  if (!listed || columns === 1 || listed.length === columns) return listed;
  const message = `labels names ${listed.length} classes, but scores has ${columns} columns. Name the class of each column.`;
  throw new F1Error('bad-option', message, { option: 'labels' });
}

/**
 * Checks the arguments of a score function.
 * @param {unknown} yTrue
 * @param {unknown} scores
 * @param {{ labels?: unknown, posLabel?: unknown, sampleWeight?: unknown }} options
 * @returns {RankingInput & { classes: Label[], columnClasses: Label[],
 *   inOwnType: (threshold: number) => number }} `classes` are those of a truth with one label a row.
 */
export function toRankingInput(yTrue, scores, { labels, posLabel, sampleWeight }) {
  const grid = toGrid(scores, 'scores');
  const { rows, columns } = grid;
  const weights = toWeights(sampleWeight);
  const limit = weights ? MAX_WEIGHTED_SCORES : MAX_SCORES;
  if (rows * columns > limit) {
    throw tooLarge(
      weights ? 'weighted scores' : 'scores',
      limit,
      'Score a sample of the rows, or fewer columns at a time.',
    );
  }
  const listed = toColumnNames(labels, columns);
  const feed = scoreFeed(grid);
  const shared = {
    rows,
    columns,
    scores: feed,
    inOwnType: inOwnType.bind(null, grid, feed),
    weights: weights && weightFeed(weights),
    badScore: badScore.bind(null, grid),
  };

  if (columns > 1 && formOf(yTrue) === 'flags') {
    const flags = toFlagGrid(yTrue, 'yTrue');
    checkLengths(flags.rows, 'scores', rows, weights);
    checkSameColumns(flags, grid);
    // Counting any labels checks the weights.
    if (weights) tally(new Uint8Array(rows), new Uint8Array(rows), { sampleWeight });
    /** @type {RankingInput['openFlags']} */
    const openFlags = (wasm, step) => {
      const flagsOf = openWindow(wasm, checkedFlagFeed(flags), step * columns);
      return (start, end) => flagsOf(start * columns, end * columns);
    };
    return { ...shared, classes: [], columnClasses: listed ?? indexes(columns), openFlags };
  }

  const truth = toColumn(yTrue, 'yTrue');
  checkLengths(truth.length, 'scores', rows, weights);
  const { labels: classes } = tally(truth, truth, { sampleWeight });
  const columnClasses =
    columns > 1
      ? columnClassesOf(classes, columns, listed)
      : [positiveOf(classes, posLabel ?? (listed?.length === 1 ? listed[0] : undefined))];
  /** @type {RankingInput['openFlags']} */
  const openFlags = (wasm, step) => {
    const columnsOf = openClassIndexes(wasm, truth, classes, columnClasses, step);
    const flags = wasm.allocate(step * columns);
    return (start, end) => {
      wasm.c.f1_one_hot(columnsOf(start, end), end - start, columns, flags);
      return flags;
    };
  };
  return { ...shared, classes, columnClasses, openFlags };
}
