// Tables that lie on their side, with a row for the truth and one for the predictions.
import { filledIn, isBlankRow, usedWidth } from '../cells.js';
import { limitOf } from '../limits.js';
import { fault } from '../messages.js';
import { isSideName, outcomeOf, roleOf } from '../names.js';
import { columnTable } from './held-table.js';

/** @import { Cell, Context, Grid } from '../stages.js' */

/** Such a table has a row for each column, and few of those. */
const MOST_TRANSPOSED = 8;
const TRIAL_CELLS = 20;

/**
 * A grid, and its transpose if each of its few rows may be a column: two bare lists, or lists that
 * start with their names.
 * @type {(grid: Grid, context: Context) => Grid[]}
 */
export function withTranspose(grid, { isPair, options }) {
  const rows = grid.isWhole && !grid.names ? grid.head.filter((row) => !isBlankRow(row)) : [];
  if (rows.length < 2 || (rows.length > MOST_TRANSPOSED && !options.transpose)) return [grid];
  const length = rows.reduce((most, row) => Math.max(most, usedWidth(row)), 0);
  const areOutcomes = rows.filter(([first]) => outcomeOf(first)).length > 2;
  const isNamed = !areOutcomes && startWithNames(rows);
  const isBare = rows.length === 2 && !namesSides(rows[0].slice(0, TRIAL_CELLS));
  const isLikely =
    !isPair &&
    !options.matrix &&
    rows.every((row) => usedWidth(row) > 2) &&
    (isNamed || isBare || areOutcomes);
  if (!isLikely && !options.transpose) return [grid];

  // pandas numbers the columns of a table that it has transposed.
  const lists = isNamed && !filledIn(rows[0].slice(0, 1)).length ? rows.slice(1) : rows;
  const shape = { length, width: lists.length, names: undefined };
  const table = columnTable(grid.about, shape, (index, start, end) =>
    lists[index].slice(start, end),
  );
  if (lists.some((list) => list.length < length)) {
    const [yTrue, yPred] = lists.map((list) => list.length - Number(isNamed));
    table.scan = () => {
      throw fault('unequal-lengths', { yTrue, yPred });
    };
  }
  const evidence = { ...grid.evidence, regularity: 1 };
  const transposed = { ...grid, ...table, evidence, options: { ...grid.options, transpose: true } };
  const upright = { ...grid, options: { ...grid.options, transpose: false } };
  return length > limitOf('columns') ? [transposed] : [upright, transposed];
}

/** @param {Cell[][]} rows Whether their first cells name both sides, or are words that never come again. */
function startWithNames(rows) {
  const firsts = rows.map(([first]) => first);
  const others = new Set(rows.flatMap((row) => row.slice(1, TRIAL_CELLS)));
  const isName = (/** @type {Cell} */ cell) => /^\p{L}/u.test(String(cell)) && !others.has(cell);
  const isLong = rows[0].length > 2 * rows.length && !namesSides(rows[0].slice(0, TRIAL_CELLS));
  return (
    namesSides(firsts) || (isLong && filledIn(firsts).length > 1 && filledIn(firsts).every(isName))
  );
}

/** @param {Cell[]} cells */
function namesSides(cells) {
  const names = cells.filter(roleOf);
  return (
    new Set(names.map(roleOf)).size > 1 &&
    names.some(isSideName) &&
    new Set(names).size === names.length
  );
}
