// Excel workbooks: each sheet that shows, and holds something, is a grid.

import { F1Error } from '../../errors.js';
import { isUnsafeInteger, readWorkbook } from '../bytes/workbook.js';
import { isEmpty } from '../cells.js';
import { fault } from '../messages.js';
import { isSideName } from '../names.js';
import { selected, soleGrid } from '../tables/grids.js';
import { refusingLabels, rowTable } from '../tables/held-table.js';
import { withTranspose } from '../tables/transposed.js';

/** @import { Input } from '../bytes/input.js' */
/** @import { Sheet } from '../bytes/workbook.js' */
/** @import { Cell, Context, Grid } from '../stages.js' */

/** A header stands within so many rows. */
const TOP_ROWS = 20;

/**
 * @param {Input} input
 * @param {Context} context
 * @returns {Promise<Grid[]>} The longest first.
 */
export async function xlsxGrids(input, context) {
  const { names, sheets } = await readSheets(await input.whole('workbook'), context.options.sheet);
  if (sheets.length === 0) throw fault('no-rows', { reason: 'empty', sheets: names });
  refuseUnsavedFormulas(sheets, names);
  return sheets
    .sort((a, b) => b.rows.length - a.rows.length)
    .flatMap(({ name, rows }) => {
      const about = { form: /** @type {const} */ ('xlsx'), sheet: name, sheets: names };
      const cells = listOrTable(rows);
      const table = rowTable(about, cells, (row) => row + 1, context);
      const grid = soleGrid(refusingLabels(table, cells, roundedNumber), { sheet: name });
      return selected(withTranspose(grid, context), context);
    });
}

/** @param {Cell} cell Spreadsheet programs round a long number as they save it, so two ids may be one. */
const roundedNumber = (cell) =>
  isUnsafeInteger(cell) && fault('bad-label', { reason: 'rounded', value: String(cell) });

/**
 * @param {Uint8Array} bytes
 * @param {string | number} [wanted] The only sheet to read, hidden or not.
 */
async function readSheets(bytes, wanted) {
  const { names, sheets } = await readWorkbook(bytes, ({ name, index, hidden, veryHidden }) =>
    wanted === undefined ? !hidden && !veryHidden : name === wanted || index + 1 === Number(wanted),
  ).catch((error) => {
    throw error instanceof F1Error
      ? error
      : fault('bad-file', { reason: 'damaged', form: '.xlsx' });
  });
  const filled = sheets.filter(({ rows }) => rows.length > 0);
  if (wanted === undefined) return { names, sheets: filled };
  // A sheet may be named 2 and stand first.
  const chosen = names.find((name) => name === wanted) ?? names[Number(wanted) - 1];
  if (chosen === undefined) throw fault('unknown-sheet', { value: wanted, sheets: names });
  return { names, sheets: filled.filter(({ name }) => name === chosen) };
}

/**
 * They do no harm only where both sides are named, and are in other columns.
 * @param {Sheet[]} sheets
 * @param {string[]} names Of every sheet, so that a page can offer another.
 */
function refuseUnsavedFormulas(sheets, names) {
  const hasNamedSides = sheets.some(({ rows }) => sideColumnsOf(rows).length >= 2);
  for (const { name, rows, unsaved } of sheets) {
    const sides = sideColumnsOf(rows);
    const harmful = unsaved.find(({ column }) => !hasNamedSides || sides.includes(column));
    if (harmful)
      throw fault('bad-file', {
        reason: 'formulas',
        sheet: name,
        cell: harmful.cell,
        sheets: names,
      });
  }
}

/** @type {(rows: Cell[][], test: (cell: Cell) => boolean) => number[]} */
const columnsWith = (rows, test) =>
  [...rows[0].keys()].filter((column) => rows.some((row) => test(row[column])));

/** @param {Cell[][]} rows */
const sideColumnsOf = (rows) => columnsWith(rows.slice(0, TOP_ROWS), isSideName);

/**
 * One column is a list, wherever on the sheet it stands.
 * @param {Cell[][]} rows
 */
function listOrTable(rows) {
  const filled = columnsWith(rows, (cell) => !isEmpty(cell));
  return filled.length === 1 ? rows.map((row) => [row[filled[0]]]) : rows;
}
