// How many rows each pair of a true and a predicted code has. There may be millions of pairs.

import { CellLog, forEachCell } from '../../count/cell-log.js';
import { CELL_LENGTH } from '../../wasm/metrics.js';
import { addTo } from '../sums.js';

/** @typedef {import('../../wasm/metrics.js').Cells} Pairs With codes for indexes, and no count of 0. */

/** @param {Pairs} pairs */
export const pairCount = (pairs) => pairs.length / CELL_LENGTH;

/** @param {Pairs} pairs */
const codesOf = (pairs) => new Uint32Array(pairs.buffer, pairs.byteOffset, pairs.length * 2);

/** @param {Pairs} pairs */
export function totalOf(pairs) {
  let total = 0;
  for (let at = 1; at < pairs.length; at += CELL_LENGTH) total += pairs[at];
  return total;
}

/** @param {Pairs} pairs */
export function areWhole(pairs) {
  for (let at = 1; at < pairs.length; at += CELL_LENGTH) if (pairs[at] % 1) return false;
  return true;
}

/** @type {WeakMap<Pairs, Float64Array[]>} Several rules ask for the same sums. */
const margins = new WeakMap();

/**
 * How many rows each code of one side has: 0 for the truth, 1 for the predictions.
 * @type {(pairs: Pairs, side: number, size: number) => Float64Array}
 */
export function rowsByCode(pairs, side, size) {
  const sides = margins.get(pairs) ?? [];
  if (sides[side]?.length === size) return sides[side];
  const codes = codesOf(pairs);
  const rows = new Float64Array(size);
  margins.set(pairs, Object.assign(sides, { [side]: rows }));
  for (let at = 0; at < pairs.length; at += CELL_LENGTH)
    rows[codes[2 * at + side]] += pairs[at + 1];
  return rows;
}

/**
 * The same, by what the codes stand for. A value with no row is left out.
 * @type {<T>(pairs: Pairs, side: number, values: T[]) => Map<T, number>}
 */
export function rowsByValue(pairs, side, values) {
  const totals = new Map();
  rowsByCode(pairs, side, values.length).forEach((rows, code) => {
    if (rows > 0) addTo(totals, values[code], rows);
  });
  return totals;
}

/**
 * The pairs whose true code means something, and whose predicted one does too if that is given.
 * @type {(pairs: Pairs, truth: unknown[], predicted?: unknown[]) => Pairs}
 */
export function countedPairs(pairs, truth, predicted) {
  if (![truth, predicted].some((side) => side?.some((meaning) => meaning == null))) return pairs;
  const kept = new CellLog();
  kept.reserve(pairCount(pairs));
  forEachCell(pairs, (row, column, count) => {
    if (truth[row] != null && (!predicted || predicted[column] !== null))
      kept.add(row, column, count);
  });
  return kept.cells;
}

/**
 * A copy with other numbers for the codes of each side.
 * @type {(pairs: Pairs, rows: (code: number) => number, columns: (code: number) => number) => Pairs}
 */
export function recoded(pairs, rows, columns) {
  const copy = pairs.slice();
  const codes = codesOf(copy);
  for (let at = 0; at < codes.length; at += 2 * CELL_LENGTH) {
    codes[at] = rows(codes[at]);
    codes[at + 1] = columns(codes[at + 1]);
  }
  return copy;
}
