import { F1Error, show, tooLarge } from '../errors.js';
import {
  checkSameKind,
  compareLabels,
  MAX_CLASSES,
  sortLabels,
  toLabelList,
  tooManyClasses,
} from '../input/labels.js';
import { checkChoice, checkOptions } from '../input/options.js';
import { checkTotalWeight } from '../input/weights.js';
import { buildReport } from '../metrics/report.js';
import { intervalOf, noSampleSize } from '../stats/intervals.js';
import { CELL_LENGTH, cellShares, NO_CELLS, outcomesOfCells, SHARES } from '../wasm/metrics.js';
import { CellLog, forEachCell } from './cell-log.js';
import { cellsFor, indexMap, putFirst } from './class-lists.js';
import { partOfArray, partOfCounts, partOfJSON, partToJSON } from './matrix-forms.js';
import { ROW_OPTIONS, tally } from './tally.js';

/** @import { ClassInterval, Interval, IntervalMetric, IntervalOptions } from '../stats/intervals.js' */
/** @import { Part } from './matrix-forms.js' */
/** @import { ReportOptions } from '../metrics/report.js' */
/** @import { Tally } from './tally.js' */
/** @import { Average, Label, LabelInput, Labels, MatrixJSON, Report, RowOptions } from '../types.js' */

/** 100 million cells, which is about a gigabyte of nested arrays. */
const MAX_DENSE_CLASSES = 10_000;

/**
 * Lets this file, and no user, put checked cells into a matrix.
 * @type {(matrix: ConfusionMatrix, part: Part, listed: Label[]) => ConfusionMatrix}
 */
let absorb;

/**
 * How often each true class (rows) was predicted as each class (columns).
 * It holds only the non-zero cells, in plain JavaScript state: there is nothing to free.
 *
 * @example
 * const matrix = new ConfusionMatrix();
 * matrix.update(['cat', 'dog'], ['cat', 'cat']).update(['dog'], ['dog']);
 * matrix.toArray(); // [[1, 0], [1, 1]]
 */
export class ConfusionMatrix {
  /**
   * The class of each index in the log.
   * @type {Label[]}
   */
  #classes = [];
  /**
   * The reverse. A matrix that is filled in one go never needs it.
   * @type {Map<Label, number> | undefined}
   */
  #indexOf;
  /** @type {Label[]} */
  #listed = [];
  #log = new CellLog();
  /** @type {MatrixJSON['kind']} */
  #kind = 'counts';
  #total = 0;
  /**
   * The counts in the order of `labels`, until the next change.
   * @type {Tally | undefined}
   */
  #settled;

  /**
   * An empty matrix.
   * @param {{ labels?: ArrayLike<LabelInput> }} [options] `labels` come first, in this order, even
   *   if no row has them.
   */
  constructor(options) {
    const { labels } = checkOptions(options, ['labels']);
    if (labels == null) return;
    const listed = toLabelList(labels);
    this.#absorb('counts', { labels: listed, cells: NO_CELLS }, listed);
  }

  /**
   * From a finished square table, with truth in rows.
   *
   * @example
   * ConfusionMatrix.fromArray([[5, 1], [2, 4]], { labels: ['cat', 'dog'] }).report().accuracy; // 0.75
   * @param {ArrayLike<ArrayLike<number | bigint>>} rows Counts, or shares of all rows.
   * @param {{ labels?: ArrayLike<LabelInput | null> }} [options] `labels` default to 0, 1, 2 and so on.
   */
  static fromArray(rows, options) {
    const { labels } = checkOptions(options, ['labels']);
    const part = partOfArray(rows, labels);
    return new ConfusionMatrix().#absorb(part.kind, part, labels == null ? [] : part.labels);
  }

  /**
   * From the four outcomes of a binary task, as counts or shares. Class 1 is the positive one.
   *
   * @example
   * ConfusionMatrix.fromCounts({ tp: 30, fp: 10, fn: 20, tn: 40 }).report().classes[1].f1; // 0.6667
   * @param {{ tp: number, fp: number, fn: number, tn: number }} counts
   */
  static fromCounts(counts) {
    return matrixOfPart(partOfCounts(counts));
  }

  /**
   * From what `toJSON` returned, in this release or an earlier one.
   * @param {unknown} value
   */
  static fromJSON(value) {
    return matrixOfPart(partOfJSON(value));
  }

  static {
    absorb = (matrix, part, listed) => matrix.#absorb(part.kind, part, listed);
  }

  /**
   * The classes: the listed ones in their order, then any others seen, sorted.
   * @returns {Label[]}
   */
  get labels() {
    return this.#settled?.labels.slice() ?? putFirst(this.#listed, sortLabels(this.#classes));
  }

  /**
   * Adds a batch of rows. It may bring new classes. A batch that is refused changes nothing.
   * @param {Labels} yTrue The true label of each row.
   * @param {Labels} yPred The predicted label of each row.
   * @param {RowOptions} [options]
   */
  update(yTrue, yPred, options) {
    const { sampleWeight, ignore, flatten } = checkOptions(options, ROW_OPTIONS);
    const counting = { sampleWeight, ignore, flatten, keepCells: true, isBatch: true };
    const kind = sampleWeight == null ? 'counts' : 'weights';
    return this.#absorb(kind, tally(yTrue, yPred, counting));
  }

  /**
   * Adds another matrix's rows to this one, pairing classes by label. The other stays as it is.
   * @param {ConfusionMatrix} other
   */
  merge(other) {
    if (!(other instanceof ConfusionMatrix)) {
      throw new F1Error(
        'bad-input',
        `merge was given ${show(other)}. Give a ConfusionMatrix; ConfusionMatrix.fromJSON revives a stored one.`,
      );
    }
    return this.#absorb(other.#kind, other.#settle(), other.#listed);
  }

  /**
   * The matrix as nested arrays, with truth in rows.
   * @param {{ labels?: ArrayLike<LabelInput | null>, normalize?: 'true' | 'pred' | 'all' }} [options]
   *   `labels` picks and orders the rows and columns. `normalize` gives shares of each row, of each
   *   column or of everything, taken before `labels` cuts any class away.
   * @returns {number[][]}
   */
  toArray(options) {
    const { labels, normalize } = checkOptions(options, ['labels', 'normalize']);
    const wanted = labels == null ? undefined : toLabelList(labels, { allowNull: true });
    const size = wanted?.length ?? this.#classes.length;
    if (size > MAX_DENSE_CLASSES) {
      const hint = 'Pick some with labels, or read the non-zero cells from toJSON().';
      throw tooLarge('classes as nested arrays', MAX_DENSE_CLASSES, hint);
    }
    const settled = this.#settle();
    let { cells } = settled;
    if (normalize != null) {
      cells = cellShares(cells, settled.outcomes, checkChoice('normalize', normalize, SHARES));
    }
    if (wanted) cells = cellsFor({ labels: settled.labels, cells }, wanted);
    const rows = Array.from({ length: size }, () => new Array(size).fill(0));
    forEachCell(cells, (trueIndex, predIndex, count) => {
      rows[trueIndex][predIndex] = count;
    });
    return rows;
  }

  /**
   * Every score of this matrix, averaged over all of `labels` unless the option picks some.
   * @param {ReportOptions} [options]
   * @returns {Report}
   */
  report(options) {
    const given = checkOptions(options, ['labels', 'zeroDivision', 'beta']);
    return buildReport(this.#settleRows(), given);
  }

  /**
   * A score with its confidence interval: the range that the score on all data like these rows
   * plausibly lies in. The matrix must hold counts of independent rows, not weights or shares.
   *
   * @example
   * ConfusionMatrix.fromCounts({ tp: 30, fp: 10, fn: 20, tn: 40 }).interval('accuracy').low; // 0.6002
   * @template {Average} [A='binary']
   * @param {IntervalMetric | 'kappa' | 'mcc'} metric
   * @param {IntervalOptions<A>} [options] `average` defaults to `'binary'`; `'none'` gives one
   *   interval a class.
   * @returns {A extends 'none' ? ClassInterval[] : Interval}
   */
  interval(metric, options) {
    if (this.#kind !== 'counts') throw noSampleSize('The matrix holds weights or shares');
    const result = intervalOf(this.#settleRows(), metric, options);
    return /** @type {A extends 'none' ? ClassInterval[] : Interval} */ (result);
  }

  /**
   * The non-zero cells, in a form to store or send. `JSON.stringify` calls it.
   * @returns {MatrixJSON}
   */
  toJSON() {
    return partToJSON({ ...this.#settle(), kind: this.#kind });
  }

  /**
   * @param {Part['kind']} kind
   * @param {Omit<Part, 'kind'> & Partial<Tally>} part With `outcomes`, it is merged and in order.
   * @param {Label[]} [listed]
   */
  #absorb(kind, { labels, cells, outcomes }, listed = []) {
    const newKind = kind === 'weights' ? kind : this.#kind;
    let total = this.#total;
    for (let at = 1; at < cells.length; at += CELL_LENGTH) total += cells[at];
    checkTotal(total, newKind);
    if (this.#classes.length === 0) {
      this.#start(labels, cells, outcomes);
    } else {
      this.#append(labels, cells);
    }
    if (listed.length > 0) this.#listed = putFirst(this.#listed, listed);
    this.#kind = newKind;
    this.#total = total;
    return this;
  }

  /** @type {(labels: Label[], cells: Tally['cells'], outcomes?: Tally['outcomes']) => void} */
  #start(labels, cells, outcomes) {
    this.#classes = labels.slice();
    this.#indexOf = undefined;
    this.#log = new CellLog(cells);
    this.#settled = outcomes && { labels, cells, outcomes };
  }

  /** @type {(labels: Label[], cells: Tally['cells']) => void} */
  #append(labels, cells) {
    const classes = this.#classes;
    this.#indexOf ??= indexMap(classes);
    const indexOf = this.#indexOf;
    // All that can fail comes before the first change.
    const known = classes[0] ?? classes[1];
    checkSameKind(labels[0] ?? labels[1] ?? null, 'A new label', known, 'an earlier one');
    let classCount = classes.length;
    const indexes = labels.map((label) => indexOf.get(label) ?? classCount++);
    if (classCount > MAX_CLASSES) throw tooManyClasses();
    this.#log.reserve(cells.length / CELL_LENGTH);

    for (let i = 0; classes.length < classCount; i++) {
      if (indexes[i] === classes.length) indexOf.set(labels[i], classes.push(labels[i]) - 1);
    }
    this.#log.addAll(cells, indexes);
    this.#settled = undefined;
  }

  #settleRows() {
    if (this.#total > 0) return this.#settle();
    throw new F1Error('no-rows', 'The matrix is empty. Add rows that weigh more than 0 first.');
  }

  /** @returns {Tally} */
  #settle() {
    if (this.#settled) return this.#settled;
    const { labels } = this;
    const cells = cellsFor({ labels: this.#classes, cells: this.#log.cells }, labels);
    const outcomes = outcomesOfCells(cells, labels.length);
    // The log starts over from the merged cells, so that they are held once.
    this.#start(labels, cells, outcomes);
    return { labels, cells, outcomes };
  }
}

/**
 * A matrix of checked cells, which it keeps. Labels that are out of order count as listed.
 * @param {Part} part
 */
export function matrixOfPart(part) {
  const { labels } = part;
  const isSorted = labels.every((label, i) => i === 0 || compareLabels(labels[i - 1], label) < 0);
  return absorb(new ConfusionMatrix(), part, isSorted ? [] : labels);
}

/**
 * @param {number} total
 * @param {MatrixJSON['kind']} kind
 */
function checkTotal(total, kind) {
  if (kind === 'counts' && total > Number.MAX_SAFE_INTEGER) {
    throw tooLarge('rows', Number.MAX_SAFE_INTEGER, 'Give the cells as shares instead.');
  }
  checkTotalWeight(total);
}

/**
 * Counts how often each true class was predicted as each class.
 *
 * @example
 * confusionMatrix(['cat', 'dog', 'dog'], ['cat', 'cat', 'dog']).toArray(); // [[1, 0], [1, 1]]
 * @param {Labels} yTrue The true label of each row.
 * @param {Labels} yPred The predicted label of each row.
 * @param {RowOptions & { labels?: ArrayLike<LabelInput> }} [options] `labels` come first,
 *   in this order. Other classes follow them, so no row is lost.
 * @returns {ConfusionMatrix}
 */
export function confusionMatrix(yTrue, yPred, options) {
  const { labels, ...rows } = checkOptions(options, ['labels', ...ROW_OPTIONS]);
  return new ConfusionMatrix({ labels }).update(yTrue, yPred, rows);
}
