// Scores, and which class each column of them speaks for.

import { openClassIndexes } from '../count/class-indexes.js';
import { checkListFits, indexesOf } from '../count/class-lists.js';
import { tally } from '../count/tally.js';
import { F1Error, show, showAll, tooLarge } from '../errors.js';
import { OUTCOME_LENGTH } from '../wasm/metrics.js';
import { checkedFlagFeed } from './flags.js';
import { checkSameKind, toLabel, toLabelList } from './labels.js';
import { dimsOf } from './masks.js';
import { checkChoice } from './options.js';
import { badScore, scoreFeed } from './score-values.js';
import { toScoredRows } from './scored-rows.js';
import { fromTensor } from './tensors.js';
import { weightFeed } from './weights.js';

/** @import { Label, LabelInput, Weights } from '../types.js' */
/** @import { Feed } from '../wasm/counter.js' */
/** @import { ScoreInput } from '../wasm/score-batches.js' */
/** @import { Grid } from './grids.js' */

/**
 * @typedef {object} ScoresOptions
 * @property {LabelInput} [posLabel] The class that a lone column of scores stands for; all others
 *   are negative. It is needed unless the truth is 0/1, ±1 or booleans. Where one class of a score
 *   matrix is scored, it picks the column.
 * @property {ArrayLike<LabelInput>} [labels] The class of each column. Text classes need it.
 * @property {boolean} [logits] The scores are logits, to be turned into probabilities first; or
 *   (`false`) they are to be taken as they are.
 * @property {Weights} [sampleWeight] What each row counts for. Default: 1.
 * @property {LabelInput} [ignore] Rows with this true label are left out.
 * @property {boolean} [flatten] Every cell of the truth is a row, with the classes on the scores' last axis.
 */

/**
 * @typedef {object} ScoredClasses
 * @property {Label[]} classes Those of a truth that is one label a row.
 * @property {Label[]} columnClasses
 * @property {() => number[]} supports The true rows of each column's class, with one label a row.
 * @property {(row: number) => number} givenRow A row's place before any were left out.
 * @property {(threshold: number) => number} inOwnType
 */

/** Their keys take 800 MB at most, of WebAssembly's 2 GiB. */
const MAX_SCORES = 100_000_000;
const MAX_WEIGHTED_SCORES = 50_000_000;

export const SCORES_OPTIONS = ['posLabel', 'labels', 'logits', 'sampleWeight', 'ignore', 'flatten'];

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
 * @param {ScoresOptions} options
 * @returns {ScoreInput & ScoredClasses}
 */
export function toScoreInput(yTrue, scores, options) {
  const { grid, truth, flags, weights, givenRow } = toScoredRows(yTrue, scores, options);
  const { rows, columns } = grid;
  const logits = checkChoice('logits', options.logits ?? undefined, [true, false, undefined]);
  const listed = toColumnNames(options.labels, columns);
  const feed = scoreFeed(grid);
  // Counting any labels checks the weights.
  const counted = truth ?? new Uint8Array(weights ? rows : 1);
  const { labels: classes, outcomes } = tally(counted, counted, { sampleWeight: weights });
  const posLabel = options.posLabel ?? (listed?.length === 1 ? listed[0] : undefined);
  // Rows of 0/1 know their classes by position, whatever `labels` calls them.
  const order = flags
    ? indexes(columns)
    : columns > 1
      ? columnClassesOf(classes, columns, listed)
      : [positiveOf(classes, posLabel)];
  return {
    rows,
    columns,
    logits,
    hasRivalColumns: columns > 1 && truth !== undefined,
    scores: feed,
    weights: weights && weightFeed(weights),
    truth: truth ? (wasm, step) => openClassIndexes(wasm, truth, classes, order, step) : undefined,
    flags: truth ? undefined : checkedFlagFeed(flags),
    badScore: (index, fault) => badScore(grid, index, fault, givenRow),
    classes: flags ? [] : classes,
    columnClasses: flags ? (listed ?? order) : order,
    supports: () => Array.from(indexesOf(order, classes), (i) => outcomes[i * OUTCOME_LENGTH] ?? 0),
    givenRow,
    inOwnType: (threshold) => (logits ? threshold : inOwnType(grid, feed, threshold)),
  };
}

/**
 * The same for a function that sorts the scores, and so holds them all.
 * @param {unknown} yTrue
 * @param {unknown} given The scores.
 * @param {ScoresOptions & { multiClass?: unknown }} options One against one weights the rows.
 */
export function toRankingInput(yTrue, given, options) {
  const scores = fromTensor(given);
  const isWeighted = options.sampleWeight != null || options.multiClass === 'ovo';
  const limit = isWeighted ? MAX_WEIGHTED_SCORES : MAX_SCORES;
  if (dimsOf(scores).reduce((size, length) => size * length, 1) > limit) {
    const hint = 'Score a sample of the rows, or fewer columns at a time.';
    throw tooLarge(isWeighted ? 'weighted scores' : 'scores', limit, hint);
  }
  return toScoreInput(yTrue, scores, options);
}
