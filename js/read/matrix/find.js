// Recognises a finished confusion matrix in a table's rows.
import { clean, filledIn, isBlankRow, isEmpty, isNumber, usedWidth } from '../cells.js';
import { sideOf, sidesAmong } from '../names.js';
import { bareMatrix } from './bare.js';
import { namedMatrix } from './named.js';

/** @import { Cell } from '../stages.js' */
/** @import { Axes } from '../types.js' */

/**
 * @typedef {object} Matrix
 * @property {number[][]} counts As laid out in the input.
 * @property {string[]} [rowNames]
 * @property {string[]} [columnNames]
 * @property {boolean} isNamed Both rows and columns have names.
 * @property {Axes} [axes] When the input says.
 * @property {string} [positive] The positive class, when the input says.
 * @property {string} [totals] The word of the totals that were left out.
 */

/** @typedef {{ isStated?: boolean, separator?: string, form?: string }} About `isStated`: the user says that it is a matrix. */

const MOST_TITLES = 12;

/** @type {(rows: number, columns: number) => boolean} */
export const mayBeMatrix = (rows, columns) => rows <= 40 + 4 * columns;

/**
 * @param {Cell[][]} given
 * @param {About} [about]
 * @returns {Matrix | undefined}
 */
export function findMatrix(given, about = {}) {
  const filled = given.filter((row) => !isBlankRow(row));
  let [start, end] = [Infinity, 0];
  for (const row of filled) {
    start = Math.min(
      start,
      row.findIndex((cell) => !isEmpty(cell)),
    );
    end = Math.max(end, usedWidth(row));
  }
  if (!mayBeMatrix(filled.length, end)) return undefined;
  const rows = filled.map((row) => row.slice(start, end));
  for (let at = 0; at < Math.min(MOST_TITLES, rows.length - 1); at++) {
    const grid = namedMatrix(rows, at, 0, about) ?? namedMatrix(rows, at, 1, about);
    if (grid) return grid;
    // No matrix starts below a row of data, or below a table's header.
    const cells = filledIn(rows[at]);
    const isData = rows[at].length === end && isNumber(clean(rows[at].at(-1)));
    const isHeader =
      cells.length >= Math.max(Math.min(3, end), end - 1) &&
      (cells.filter(sideOf).length > 1 || sidesAmong(cells));
    if (cells.length > 1 && (isData || isHeader)) break;
  }
  return bareMatrix(rows, about);
}
