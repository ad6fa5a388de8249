// What the head of each column holds.

import { asDigit, clean, isInteger, isMissingWord, loosely, toNumber } from '../cells.js';
import { spanIn } from '../entities/spans.js';
import { isIndexName, parseName, roleOf } from '../names.js';
import { itemsOf } from '../sets.js';

/** @import { Cell, Grid, Layout } from '../stages.js' */
/** @import { Column, ColumnChoice, ReadOptions } from '../types.js' */

/** Fewer rows than this may well all have different labels. */
export const LEAST_ROWS_OF_IDS = 20;

/**
 * A label as columns are compared by: spelled loosely, and empty if it is missing.
 * @param {Cell} cell
 */
export function keyOf(cell) {
  const text = clean(cell);
  if (isInteger(text)) return text;
  const key = loosely(asDigit(text));
  return /\w/.test(key) && isMissingWord(key) ? '' : key;
}

/** @param {Cell} item A span is compared by its type. */
const itemKey = (item) => keyOf(spanIn(item)?.label ?? item);

export class Profile {
  /** @type {Map<string, number>} How often each key occurs, also as an item of a list. */
  labels = new Map();
  /** Of all labels together. */
  size = 0;
  /** @type {number[] | undefined} */
  #numbers;

  /**
   * @param {Grid} grid
   * @param {Layout} layout
   * @param {number} index
   * @param {ReadOptions} options
   */
  constructor(grid, layout, index, { multilabel }) {
    const { input, names, sample } = layout;
    this.grid = grid;
    this.layout = layout;
    this.input = input;
    this.index = index;
    this.name = names[index];
    this.subject = parseName(this.name).subject;
    this.cells = sample.map((row) => row[index]);

    /** @type {Map<Cell, { key: string, rows: number }>} */
    const distinct = new Map();
    this.keys = this.cells.map((cell) => {
      const known = distinct.get(cell) ?? { key: keyOf(cell), rows: 0 };
      if (known.rows++ === 0) distinct.set(cell, known);
      return known.key;
    });
    let [numbers, fractions] = [0, 0];
    /** @type {(label: string, rows: number) => void} */
    const count = (label, rows) => {
      if (label === '') return;
      this.labels.set(label, (this.labels.get(label) ?? 0) + rows);
      this.size += rows;
      const number = toNumber(label);
      if (number !== undefined) numbers += rows;
      if (number !== undefined && (number % 1 || label.endsWith('%'))) fractions++;
    };
    distinct.forEach(({ key, rows }, cell) => {
      const items = itemsOf(cell, multilabel);
      if (items) for (const item of items) count(itemKey(item), rows);
      else count(key, rows);
    });
    const { length } = this.cells;
    this.isNumeric = numbers > 0 && numbers >= 0.9 * this.size;
    this.hasFractions = this.isNumeric && fractions > 0;
    this.isBinary =
      this.size > 0 &&
      this.size <= length &&
      this.size === (this.labels.get('0') ?? 0) + (this.labels.get('1') ?? 0);
    this.isUnique = distinct.size === length;
    this.isMostlyUnique =
      length >= LEAST_ROWS_OF_IDS && this.labels.size > 0.9 * Math.max(length, this.size);
    const first = Number(this.keys[0]);
    /** Whether it is 0, 1, 2, … or 1, 2, 3, … */
    this.isCounting =
      length > 2 && first <= 1 && this.keys.every((key, i) => key === String(first + i));
    // SAS numbers its rows under `Obs`.
    const isObs = this.isCounting && names.length > 2 && length > 3 && /^obs$/i.test(this.name);
    /** The role that its name proposes. */
    this.namedRole = isObs ? undefined : roleOf(this.name);
    const isUnnamed = this.name === '' && names.some(Boolean) && this.isUnique;
    const numbersRows = isUnnamed || (this.isCounting && (names.length > 2 || length > 5));
    /** Whether it only numbers or names the rows. */
    this.isIndex =
      names.length > 1 &&
      !this.namedRole &&
      (isIndexName(this.name) ||
        (index === 0 ? numbersRows : isUnnamed && grid.about.form === 'parquet'));
  }

  /** NaN where a cell is no number. */
  get numbers() {
    this.#numbers ??= this.cells.map((cell) => toNumber(cell) ?? NaN);
    return this.#numbers;
  }

  /** @returns {Column} As messages name it. */
  get column() {
    return { input: this.input, name: this.name, position: this.index + 1, role: null };
  }

  /** @returns {ColumnChoice} What picks it in an option. */
  get choice() {
    const isUnique = this.layout.names.filter((name) => name === this.name).length === 1;
    return this.name && isUnique ? this.name : this.index + 1;
  }

  /**
   * The share of this column's values that the other has too.
   * @param {Profile} other
   */
  shareIn(other) {
    let count = 0;
    for (const [label, rows] of this.labels) if (other.labels.has(label)) count += rows;
    return count / (this.size || 1);
  }

  /**
   * From 0 to 1, how far both hold the labels of one task. A poor model may lack most classes, but
   * small numbers are shared by chance.
   * @param {Profile} other
   */
  overlap(other) {
    const [least, most] = [this.shareIn(other), other.shareIn(this)].sort((a, b) => a - b);
    return this.isNumeric || other.isNumeric ? (2 * least + most) / 3 : most;
  }

  /**
   * Whether it holds fractions that the truth lacks.
   * @param {Profile} truth
   */
  isScoreBeside(truth) {
    if (!this.hasFractions) return false;
    const fractions = [...this.labels.keys()].filter((key) => !isInteger(key));
    return fractions.filter((key) => truth.labels.has(key)).length * 2 < fractions.length;
  }
}

/**
 * Each row's cells in some columns, as one text.
 * @param {Profile[]} columns At least one.
 */
export const rowKeys = (columns) =>
  columns[0].keys.map((_, row) => columns.map(({ cells }) => clean(cells[row])).join('\n'));

/**
 * Whether no two rows are the same in these columns.
 * @param {Profile[]} columns
 */
export const tellRowsApart = (columns) => new Set(rowKeys(columns)).size === columns[0].keys.length;

/**
 * How many stretches of equal cells there are.
 * @param {Cell[]} cells
 */
export const runsIn = (cells) =>
  cells.filter((cell, row) => row === 0 || cell !== cells[row - 1]).length;

/**
 * Keys that are sorted, or go round and round, are the same in many orders of the rows.
 * @param {string[]} keys
 */
export function isIrregular(keys) {
  const comesRound = (/** @type {string} */ _, /** @type {number} */ period) =>
    period > 0 && keys.every((key, row) => key === keys[row % period]);
  return (
    runsIn(keys) > new Set(keys).size + 1 && !keys.slice(0, keys.length / 2 + 1).some(comesRound)
  );
}
