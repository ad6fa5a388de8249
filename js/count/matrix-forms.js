// A finished matrix as input: nested arrays, four counts, or the stored JSON form.

import { F1Error, show } from '../errors.js';
import { isList, toLabelList } from '../input/labels.js';
import { checkOptions } from '../input/options.js';
import { CELL_LENGTH } from '../wasm/metrics.js';
import { CellLog, forEachCell } from './cell-log.js';

/** @import { Label, MatrixJSON } from '../types.js' */
/** @import { Cells } from '../wasm/metrics.js' */

/**
 * Checked cells that are ready to go into a matrix. Their indexes follow `labels`.
 * @typedef {{ kind: MatrixJSON['kind'], labels: Label[], cells: Cells }} Part
 */

const JSON_VERSION = 1;

/** @param {string} message */
const badMatrix = (message) => new F1Error('bad-matrix', message);

/** Gathers cells, and notices whether any is a share. */
class PartBuilder {
  #log = new CellLog();
  #hasShares = false;
  #placeOf;

  /**
   * @param {(trueIndex: number, predIndex: number) => string} placeOf What errors call a cell.
   * @param {number} [cellCount] The non-zero cells, if that is known.
   */
  constructor(placeOf, cellCount = 0) {
    this.#placeOf = placeOf;
    this.#log.reserve(cellCount);
  }

  /**
   * @param {number} trueIndex
   * @param {number} predIndex
   * @param {unknown} value
   */
  add(trueIndex, predIndex, value) {
    const count = typeof value === 'bigint' ? Number(value) : value;
    if (typeof count !== 'number' || !(count >= 0 && count < Infinity)) {
      throw badMatrix(
        `${this.#placeOf(trueIndex, predIndex)} is ${show(value)}. Give a count or a share: a number, 0 or more.`,
      );
    }
    this.#hasShares ||= !Number.isInteger(count);
    if (count > 0) this.#log.add(trueIndex, predIndex, count);
  }

  /**
   * @param {Label[]} labels
   * @returns {Part}
   */
  finish(labels) {
    const { cells } = this.#log;
    if (labels.includes(null)) {
      forEachCell(cells, (trueIndex) => {
        if (labels[trueIndex] !== null) return;
        throw badMatrix('The label null stands for "no prediction", so it cannot have true rows.');
      });
    }
    return { kind: this.#hasShares ? 'weights' : 'counts', labels, cells };
  }
}

/**
 * @param {unknown} rows
 * @param {unknown} [labels]
 */
export function partOfArray(rows, labels) {
  if (!isList(rows) || rows.length === 0) {
    const found = isList(rows) ? 'empty' : show(rows);
    throw badMatrix(`rows is ${found}. Give an array of rows, one for each true class.`);
  }
  const size = rows.length;
  const classes =
    labels == null ? Array.from(rows, (_, i) => i) : toLabelList(labels, { allowNull: true });
  if (classes.length !== size) {
    throw badMatrix(`labels names ${classes.length} classes, but the matrix has ${size} rows.`);
  }
  const builder = new PartBuilder((i, j) => `rows[${i}][${j}]`);
  for (let i = 0; i < size; i++) {
    const row = rows[i];
    if (!isList(row) || row.length !== size) {
      const found = isList(row) ? `has ${row.length} cells` : `is ${show(row)}`;
      throw badMatrix(
        `rows[${i}] ${found}. The matrix must be square: give each row ${size} cells.`,
      );
    }
    for (let j = 0; j < size; j++) builder.add(i, j, row[j]);
  }
  return builder.finish(classes);
}

/** @param {{ tp: unknown, fp: unknown, fn: unknown, tn: unknown }} counts */
export function partOfCounts(counts) {
  const names = /** @type {const} */ (['tn', 'fp', 'fn', 'tp']);
  const given = checkOptions(counts, names);
  const builder = new PartBuilder((i, j) => names[2 * i + j]);
  for (const [cell, name] of names.entries()) builder.add(cell >> 1, cell & 1, given[name]);
  return builder.finish([0, 1]);
}

/**
 * Whether the list reads as numbers, some of them past 2^53 and so written as decimal strings.
 * @param {ArrayLike<unknown>} labels
 */
function spellsLargeNumbers(labels) {
  const texts = Array.from(labels).filter((label) => typeof label === 'string');
  return (
    texts.length > 0 &&
    texts.every((text) => /^-?[1-9]\d*$/.test(text) && !Number.isSafeInteger(Number(text)))
  );
}

/**
 * @param {Part} part
 * @returns {MatrixJSON}
 */
export function partToJSON({ kind, labels, cells }) {
  /** @type {MatrixJSON} */
  const json = {
    version: JSON_VERSION,
    kind,
    labels: labels.map((label) => (typeof label === 'bigint' ? String(label) : label)),
    cells: new Array(cells.length / CELL_LENGTH),
  };
  let at = 0;
  forEachCell(cells, (trueIndex, predIndex, count) => {
    json.cells[at++] = [trueIndex, predIndex, count];
  });
  if (spellsLargeNumbers(labels)) json.textLabels = true;
  return json;
}

/**
 * @param {unknown} value
 * @returns {Part}
 */
export function partOfJSON(value) {
  if (typeof value !== 'object' || value === null) {
    throw badMatrix(
      `The matrix is ${show(value)}. Give what toJSON returned; JSON.parse text first.`,
    );
  }
  const { version, kind, labels, cells, textLabels } = /** @type {Record<string, unknown>} */ (
    value
  );
  if (version !== JSON_VERSION) {
    throw badMatrix(
      `The matrix's version is ${show(version)}; this release reads ${JSON_VERSION}.`,
    );
  }
  if (kind !== 'counts' && kind !== 'weights') {
    throw badMatrix(`The matrix's kind is ${show(kind)}, but must be "counts" or "weights".`);
  }
  if (!Array.isArray(labels) || !Array.isArray(cells)) {
    throw badMatrix('The matrix needs the arrays labels and cells, as toJSON writes them.');
  }
  const exact =
    textLabels !== true && spellsLargeNumbers(labels)
      ? labels.map((label) => (typeof label === 'string' ? BigInt(label) : label))
      : labels;
  const classes = exact.length === 0 ? [] : toLabelList(exact, { allowNull: true });
  /** @param {number} index */
  const isClass = (index) => Number.isInteger(index) && index >= 0 && index < classes.length;

  let i = 0;
  const builder = new PartBuilder(() => `The count of cells[${i}]`, cells.length);
  for (; i < cells.length; i++) {
    const cell = cells[i];
    if (!Array.isArray(cell) || cell.length !== 3 || !isClass(cell[0]) || !isClass(cell[1])) {
      throw badMatrix(
        `cells[${i}] must be [trueIndex, predIndex, count], with indexes below ${classes.length}.`,
      );
    }
    builder.add(cell[0], cell[1], cell[2]);
  }
  const part = builder.finish(classes);
  if (kind === 'counts' && part.kind !== kind) {
    throw badMatrix('The kind is "counts", but a cell is not a whole number. Use "weights".');
  }
  return { ...part, kind };
}
