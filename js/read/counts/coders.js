// Turns the columns of one side into a code a row.

import { checkThresholdOfLogits, isOutsideUnit, probabilitiesOf } from '../columns/score-scale.js';
import { columnToCut, isCutOnReading } from '../columns/score-sets.js';
import { Codebook } from '../tables/codebook.js';
import { scanning } from '../tables/scanner.js';

/** @import { Instance } from '../../wasm/module.js' */
/** @import { Side } from '../readings/sides.js' */
/** @import { Cell } from '../stages.js' */
/** @import { ReadOptions } from '../types.js' */

/**
 * @typedef {object} Coder
 * @property {(columns: (Uint32Array | Float64Array)[], lines: Uint32Array) => Uint32Array} encode
 * @property {Cell[]} spellings What the codes stand for. Empty for scores, whose codes are below.
 * @property {{ low: number, high: number, line?: number }} range Of the scores that were cut, with
 *   the first line that has one outside 0 to 1.
 */

/** The codes of predictions from scores, as in scan.h. After these comes one for each column. */
export const [NO_SCORE, TIE, BELOW_CUT, FIRST_COLUMN] = [0, 1, 2, 3];

/**
 * @param {Side} side
 * @param {Cell[]} spellings Those of its first column.
 * @param {ReadOptions} options
 * @returns {Coder}
 */
export function coderFor({ columns, scores, multiHot }, spellings, options) {
  /** @type {Coder['range']} */
  const range = { low: Infinity, high: -Infinity };
  const isScored = scores || columns.some(({ hasFractions }) => hasFractions);
  const given = isScored ? options.threshold : undefined;
  const areLogits = scores ? scores.scale === 'logits' : isScored && options.logits;
  if (areLogits && (scores || multiHot)) checkThresholdOfLogits(given);
  const narrow = columns[0].grid.isFloat32 && !areLogits ? Math.fround : Number;
  // The least score that counts as positive. By default, exactly 0.5 does not.
  const cut = given === undefined ? 0.5 + Number.EPSILON / 2 : narrow(given);
  if (multiHot) {
    const book = new Codebook('labels');
    /** @param {ArrayLike<number>} column */
    const scaled = (column) => (areLogits ? probabilitiesOf([column], 0) : column);
    return {
      range,
      spellings: book.spellings,
      encode: (columns, lines) =>
        book.encode(setsOf(columns.map(scaled), multiHot, cut, range), lines),
    };
  }
  if (!scores) return { range, spellings, encode: ([codes]) => /** @type {Uint32Array} */ (codes) };
  if (scores.columns.length > 1 && !isCutOnReading(scores, options))
    return { range, spellings: [], encode: highest };
  const index = columnToCut(scores, options);
  /** @type {Coder['encode']} */
  const encode = (columns, lines) => {
    const column = areLogits ? probabilitiesOf(columns, index) : columns[index];
    const codes = cutAt(column, cut, FIRST_COLUMN + index, range);
    if (range.low < 0 || range.high > 1) range.line ??= lines[column.findIndex(isOutsideUnit)];
    return codes;
  };
  return { range, spellings: [], encode };
}

/**
 * Runs a C function that writes a code for each row of some columns.
 * @type {(columns: ArrayLike<number>[], predict: (wasm: Instance, scores: number, rows: number, codes: number) => void) => Uint32Array}
 */
function codesOf(columns, predict) {
  const rows = columns[0].length;
  return scanning.run((wasm) => {
    const scores = wasm.allocate(rows * columns.length * 8);
    const codes = wasm.allocate(rows * 4);
    const all = new Float64Array(wasm.bytes.buffer, scores, rows * columns.length);
    for (const [i, column] of columns.entries()) all.set(column, i * rows);
    predict(wasm, scores, rows, codes);
    return new Uint32Array(wasm.bytes.buffer, codes, rows).slice();
  });
}

/** @type {(column: ArrayLike<number>, cut: number, code: number, range: Coder['range']) => Uint32Array} */
const cutAt = (column, cut, code, range) =>
  codesOf([column], (wasm, scores, rows, codes) => {
    const ends = wasm.copyIn(Float64Array.of(range.low, range.high));
    wasm.c.f1_cut_scores(scores, rows, cut, code, codes, ends);
    Object.assign(range, wasm.readFields(ends, ['low', 'high']));
  });

/** @param {ArrayLike<number>[]} columns */
const highest = (columns) =>
  codesOf(columns, (wasm, scores, rows, codes) =>
    wasm.c.f1_pick_highest(scores, rows, columns.length, codes),
  );

/** @type {(columns: ArrayLike<number>[], labels: string[], cut: number, range: Coder['range']) => Cell[]} */
function setsOf(columns, labels, cut, range) {
  /** @type {(string[] | null)[]} */
  const sets = Array.from(columns[0], () => []);
  for (const [i, column] of columns.entries()) {
    for (let row = 0; row < sets.length; row++) {
      const value = column[row];
      if (value === 0 && cut > 0) continue;
      if (Number.isNaN(value)) sets[row] = null;
      else if (value >= cut) sets[row]?.push(labels[i]);
      if (value < range.low) range.low = value;
      if (value > range.high) range.high = value;
    }
  }
  return sets;
}
