// The cells of an Excel workbook. This module and its libraries are loaded when the first one comes.
import { unzipSync } from 'fflate';
import { cellRef, readXlsx, streamXlsxRows } from 'hucre/xlsx';
import { limitOf, pastLimit } from '../limits.js';
import { fault } from '../messages.js';

/** @import { Cell } from '../stages.js' */

/**
 * @typedef {object} Sheet
 * @property {string} name
 * @property {Cell[][]} rows From the sheet's first row, all of one width.
 * @property {{ cell: string, column: number }[]} unsaved Formulas whose value the file lacks.
 */

const ERROR_VALUE = /^#(?:N\/A|DIV\/0!|VALUE!|REF!|NAME\?|NUM!|NULL!|SPILL!|CALC!)$/;
/** So many empty columns end a table. What stands beyond them is a stray cell. */
const WIDEST_GAP = 256;

/**
 * @param {Uint8Array} bytes
 * @returns {Promise<{ sheets: { name: string, isHidden: boolean }[], read: (name: string) => Promise<Sheet> }>}
 */
export async function openWorkbook(bytes) {
  const unsavedValues = unsavedValuesOf(unzipped(bytes));
  const budget = { cells: limitOf('cells') };
  return {
    sheets: await sheetsOf(bytes),
    async read(name) {
      const rows = await rowsOf(bytes, name, budget);
      return { name, rows, unsaved: await formulasWith(unsavedValues, bytes, name, rows) };
    },
  };
}

/**
 * The XML of the workbook and of its sheets, unless the zip is something else, or too large.
 * @param {Uint8Array} bytes
 */
function unzipped(bytes) {
  let size = 0;
  const { 'xl/workbook.xml': workbook, ...sheets } = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (name.endsWith('.npy')) throw fault('bad-file', { reason: 'npz' });
      size += originalSize;
      if (size > limitOf('workbook')) throw pastLimit('workbook');
      return /^xl\/(?:workbook|worksheets\/[^/]+)\.xml$/.test(name);
    },
  });
  if (!workbook) throw fault('bad-file', { reason: 'unsupported', form: 'zip' });
  return { workbook, sheets: Object.values(sheets) };
}

/**
 * What a formula's value reads as if it was never worked out: nothing, or the 0 that xlsxwriter
 * puts there while it asks for a calculation on loading. None if the XML has no such formula, which
 * saves a second reading.
 * @param {ReturnType<typeof unzipped>} files
 * @returns {Cell[]}
 */
function unsavedValuesOf({ workbook, sheets }) {
  /** @type {(xml: Uint8Array, pattern: RegExp) => boolean} */
  const has = (xml, pattern) => pattern.test(new TextDecoder().decode(xml));
  const [values, formula] = has(workbook, /fullCalcOnLoad="(?:1|true)"/)
    ? [[null, '', 0], /<\/f>/]
    : [[null], /<\/f>(?!<v>[^<])/];
  return sheets.some((xml) => has(xml, formula)) ? values : [];
}

/** @param {Uint8Array} bytes */
async function sheetsOf(bytes) {
  /** @type {{ name: string, isHidden: boolean }[]} */
  const sheets = [];
  await readXlsx(bytes, {
    sheets({ name, hidden, veryHidden }) {
      sheets.push({ name, isHidden: Boolean(hidden || veryHidden) });
      return false;
    },
  });
  return sheets;
}

/** @type {(bytes: Uint8Array, sheet: string, budget: { cells: number }) => Promise<Cell[][]>} */
async function rowsOf(bytes, sheet, budget) {
  /** @type {Cell[][]} */
  const rows = [];
  let width = 0;
  try {
    for await (const { index, values } of streamXlsxRows(bytes, { sheet })) {
      const row = withoutStrays(values, width);
      if (row.length === 0) continue;
      width = Math.max(width, row.length);
      if ((index + 1) * width > budget.cells) throw pastLimit('cells');
      rows[index] = row.map(cellOf);
    }
  } catch (error) {
    // A chart has a sheet's name and no cells.
    if (!/missing worksheet file/.test(String(error))) throw error;
  }
  budget.cells -= rows.length * width;
  const blank = Array(width).fill(null);
  return Array.from(rows, (row = blank) =>
    row.length < width ? row.concat(blank.slice(row.length)) : row,
  );
}

/**
 * A row up to its last value that belongs to the table.
 * @param {Cell[]} values
 * @param {number} width Of the table so far.
 */
function withoutStrays(values, width) {
  let end = 0;
  for (let i = 0; i < values.length; i++) {
    const tableEnd = Math.max(width, end);
    if (tableEnd > 0 && i >= tableEnd + WIDEST_GAP) break;
    if (values[i] !== null) end = i + 1;
  }
  return end < values.length ? values.slice(0, end) : values;
}

/** @param {Cell} value */
function cellOf(value) {
  if (value instanceof Date) return String(value.toJSON()).replace('T00:00:00.000Z', '');
  return typeof value === 'string' && ERROR_VALUE.test(value) ? null : value;
}

/**
 * The formulas in and next to a sheet's rows that have one of these values.
 * @type {(values: Cell[], bytes: Uint8Array, name: string, rows: Cell[][]) => Promise<Sheet['unsaved']>}
 */
async function formulasWith(values, bytes, name, rows) {
  if (values.length === 0 || rows.length === 0) return [];
  const range = `A1:${cellRef(rows.length, rows[0].length)}`;
  const [{ cells = new Map() }] = (await readXlsx(bytes, { sheets: [name], range })).sheets;
  return [...cells].flatMap(([place, { formula, value }]) => {
    const [row, column] = place.split(',').map(Number);
    const isUnsaved = formula !== undefined && values.includes(value);
    return isUnsaved ? { cell: cellRef(row, column), column } : [];
  });
}
