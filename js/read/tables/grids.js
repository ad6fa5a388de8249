// A table as a candidate: with its evidence, and the options that select it.
import { commonestWidth, filledIn, isBlankRow, usedWidth } from '../cells.js';
import { findFooter } from './footer.js';

/** @import { Note } from '../../types.js' */
/** @import { Cell, Context, Grid, Table } from '../stages.js' */
/** @import { ReadOptions } from '../types.js' */

const TRIAL_ROWS = 30;
const TRIAL_CELLS = 20;
/** A separator, a wide gap, numbers in a row, or a bracket that the cell does not close. */
const UNCUT = /.[\t;,|，、]|[\t;,|，、].|\S {2,}\S|^[\d.]+ [\d. ]+$|^[[({][^\])}]+$/;
const DECIMAL = /^[+-]?\d+,\d+(?:e[+-]?\d+)?%?$/i;
/** @type {(keyof ReadOptions)[]} */
const SELECTORS = ['form', 'separator', 'records', 'transpose'];

/**
 * A table whose form the text or the file itself makes known.
 * @type {(table: Table, options?: ReadOptions, notes?: Note[]) => Grid}
 */
export function soleGrid(table, options = {}, notes = []) {
  const evidence = { regularity: 1, uncut: 0, unread: 0 };
  return { ...table, evidence, options, notes };
}

/**
 * One way to cut a text that has no marks.
 * @type {(table: Table, options: ReadOptions) => Grid}
 */
export function cutGrid(table, options) {
  const { head, isWhole, isList, about } = table;
  const data = isWhole && !isList ? head.slice(0, findFooter(head).end) : head;
  const rows = data.filter((row) => !isBlankRow(row));
  const cells = rows.slice(0, TRIAL_ROWS).flatMap((row) => filledIn(row.slice(0, TRIAL_CELLS)));
  // A cell that holds the table's own separator was quoted.
  const texts = cells.map((cell) =>
    String(cell)
      .slice(0, 200)
      .replaceAll(about.separator ?? '\n', ''),
  );
  const uncut = texts.filter((text) => UNCUT.test(text) && !DECIMAL.test(text)).length;
  const regularity = isList ? 1 : regularityOf(rows);
  const evidence = { regularity, uncut: uncut / (cells.length || 1), unread: 0 };
  return { ...table, evidence, options, notes: [] };
}

/** @param {Cell[][]} rows None is blank. */
function regularityOf(rows) {
  const width = commonestWidth(rows.filter((row) => row.length > 1));
  const start = rows.findIndex((row) => row.length === width);
  if (start < 0) return 0;
  // pandas gives the name of a matrix's rows a line of its own.
  const body = rows.slice(start).filter((row, i) => i !== 1 || row.length > 1 || rows.length < 4);
  const cells = new Set(start > 0 ? body.slice(0, TRIAL_ROWS).flat() : []);
  // A header may lack the index. A title has nothing in common with the rows.
  const strays = rows
    .slice(0, start)
    .filter((row, i) => !(i === start - 1 && row.length === width - 1 && width > 2))
    .filter((row, i) => i >= body.length + 1 || filledIn(row).some((cell) => cells.has(cell)));
  const even = body.filter((row) => row.length >= width && usedWidth(row) <= width);
  return even.length / (body.length + strays.length);
}

/**
 * The grids that the options leave, none twice. An option that fits no grid is meant for the other
 * of two inputs.
 * @type {(grids: Grid[], context: Context) => Grid[]}
 */
export function selected(grids, { options }) {
  let left = grids;
  for (const name of SELECTORS) {
    const fitting = left.filter((grid) => grid.options[name] === options[name]);
    if (options[name] !== undefined && fitting.length > 0) left = fitting;
  }
  const keyOf = (/** @type {Grid} */ grid) => JSON.stringify(grid.options);
  return left
    .toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1))
    .filter((grid, i, all) => !all.slice(0, i).some((other) => haveSameRows(grid, other)));
}

/** @type {(a: Grid, b: Grid) => boolean} */
const haveSameRows = (a, b) =>
  a.options.records === b.options.records &&
  a.options.matrix === b.options.matrix &&
  String(a.names) === String(b.names) &&
  a.head.length === b.head.length &&
  a.head.every(
    (row, i) => row.length === b.head[i].length && row.every((cell, j) => cell === b.head[i][j]),
  );
