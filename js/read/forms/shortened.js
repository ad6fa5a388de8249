// Printouts that do not show everything.
import { fault } from '../messages.js';
import { refusingLabels } from '../tables/held-table.js';

/** @import { Cell, Table } from '../stages.js' */

const SAYS_SO =
  /only showing top|reached (?:getOption|'max')|\d more (?:rows?|items?|variables?)\b|\d shown\)/;
const DOTS = /^(?:\.{2,3}|…|⋮|·)$/;
/** Spark cuts a cell at 20 characters, polars at 30 and pandas at 50. */
const CUT_CELL = /^(?:.{17}\.{3}|.{46}\.{3}|.{30,32}…)$/u;

/**
 * Refuses a printout that leaves rows or columns out.
 * @param {string[]} lines
 * @param {Cell[][]} [rows] Those lines as cells.
 */
export function checkNotShortened(lines, rows = []) {
  const isDots = (/** @type {Cell} */ cell) => DOTS.test(String(cell));
  const lacksRows = rows.some((row) => row.length > 1 && row.every(isDots));
  const lacksColumns =
    rows[0]?.some((cell) => cell !== '..' && isDots(cell)) &&
    rows.slice(-1).some((row) => row.some(isDots));
  const isDataTable = lines.some(
    (line, i) => /^ *--- *$/.test(line) && /^ *\d+: /.test(lines[i + 1]),
  );
  if (
    lacksRows ||
    lacksColumns ||
    isDataTable ||
    lines.slice(-6).some((line) => SAYS_SO.test(line))
  ) {
    throw fault('shortened');
  }
}

/**
 * Two long labels may look the same once their ends are cut off.
 * @param {Table} table
 */
export const refusingCutLabels = (table) =>
  refusingLabels(table, table.head, (cell) => CUT_CELL.test(String(cell)) && fault('shortened'));
