// What the cells of a matrix hold.
import { isEmpty, toCount } from '../cells.js';

/** @import { Cell } from '../stages.js' */

/** The name of the row or column of missing values. */
export const MISSING = '<NA>';

/**
 * A pivot table leaves zeros blank, and a paper may add a share or `TP` in brackets.
 * @type {(cell: Cell, separator?: string) => number | undefined}
 */
export function countIn(cell, separator) {
  if (cell === '0' || isEmpty(cell) || cell === '.' || cell === '-' || cell === '–') return 0;
  const isShared = typeof cell === 'string' && /(?:%|[TF][PN])\)$/.test(cell);
  return toCount(isShared ? cell.split('(')[0] : cell, separator);
}

/** @type {(rows: Cell[][], separator?: string) => number[][] | undefined} */
export function countsIn(rows, separator) {
  const counts = [];
  for (const row of rows) {
    const numbers = row.map((cell) => countIn(cell, separator));
    if (numbers.includes(undefined)) return undefined;
    counts.push(/** @type {number[]} */ (numbers));
  }
  return counts;
}
