// The cells of an Excel workbook.
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { cellRef, readXlsx } from 'hucre/xlsx';
import { limitOf, pastLimit } from '../limits.js';
import { fault } from '../messages.js';

/** @import { ReadOptions, Sheet as ParsedSheet } from 'hucre/xlsx' */
/** @import { Cell } from '../stages.js' */

/**
 * @typedef {object} Sheet
 * @property {string} name
 * @property {Cell[][]} rows From the sheet's first row, all of one width.
 * @property {{ cell: string, column: number }[]} unsaved Formulas whose value the file lacks.
 */

/** @typedef {{ name: string, index: number, hidden?: boolean, veryHidden?: boolean }} Tab */

const ERROR_VALUE = /^#(?:N\/A|DIV\/0!|VALUE!|REF!|NAME\?|NUM!|NULL!|SPILL!|CALC!)$/;
const LONG_INTEGER_CELL = /<c (r="\w+"(?: s="\d+")?)(?: t="n")?( s="\d+")?>(?=<v>-?\d{16,}<)/g;
/** So many empty columns end a table. What stands beyond them is a stray cell. */
const WIDEST_GAP = 50;
const LAST_ROW = 2 ** 20 - 1;

/**
 * One sheet at a time, since the library gives up on all for the fault of one.
 * @param {Uint8Array} bytes
 * @param {(tab: Tab) => boolean} isWanted
 * @returns {Promise<{ names: string[], sheets: Sheet[] }>} Every name, and the wanted sheets.
 */
export async function readWorkbook(bytes, isWanted) {
  // xlsxwriter gives each formula the value 0, and asks for a calculation.
  const placeholders = /fullCalcOnLoad="(?:1|true)"/.test(workbookXml(bytes)) ? ['', 0] : [];
  /** @type {Tab[]} Known after the first reading. */
  const tabs = [];
  const sheets = [];
  let cells = 0;
  for (let index = 0; index === 0 || index < tabs.length; index++) {
    if (index > 0 && !isWanted(tabs[index])) continue;
    /** @param {Tab} tab */
    const isNext = (tab) => {
      tabs[tab.index] = tab;
      return tab.index === index && isWanted(tab);
    };
    let parsed = await parseSheet(bytes, isNext);
    if (parsed?.rows.some((row) => row.some(isUnsafeInteger))) {
      parsed = await parseSheet(withLongIntegersAsText(bytes), isNext);
    }
    if (!parsed) continue;
    const rows = tableOf(parsed.rows);
    cells += rows.length * (rows[0]?.length ?? 0);
    if (cells > limitOf('cells')) throw pastLimit('cells');
    sheets.push({
      name: parsed.name,
      rows,
      unsaved: formulasWith([null, ...placeholders], parsed),
    });
  }
  return { names: tabs.map(({ name }) => name), sheets };
}

/**
 * Refuses a zip that is something else or too large, before anything large is unpacked.
 * @param {Uint8Array} bytes
 */
function workbookXml(bytes) {
  let size = 0;
  const [xml] = Object.values(
    unzipSync(bytes, {
      filter({ name, originalSize }) {
        if (name.endsWith('.npy')) throw fault('bad-file', { reason: 'npz' });
        size += originalSize;
        if (size > limitOf('workbook')) throw pastLimit('workbook');
        return name === 'xl/workbook.xml';
      },
    }),
  );
  if (!xml) throw fault('bad-file', { reason: 'unsupported', form: 'zip' });
  return strFromU8(xml);
}

/** @param {Cell} cell */
export const isUnsafeInteger = (cell) =>
  typeof cell === 'number' && Math.abs(cell) > Number.MAX_SAFE_INTEGER;

/** @param {Uint8Array} bytes The library would round an id that the file holds in full. */
function withLongIntegersAsText(bytes) {
  const files = unzipSync(bytes);
  for (const name of Object.keys(files).filter((path) => path.startsWith('xl/worksheets/'))) {
    files[name] = strToU8(strFromU8(files[name]).replace(LONG_INTEGER_CELL, '<c $1$2 t="str">'));
  }
  return zipSync(files, { level: 0 });
}

/**
 * The library fills a sheet out to its farthest cell, and refuses more cells than our own limit.
 * The sheet's left part is then read, which is all of its table if a gap follows that.
 * (`streamXlsxRows` fills nothing out, but in Chromium its time grows with the square of the rows.)
 * @param {Uint8Array} bytes
 * @param {ReadOptions['sheets']} sheets
 * @param {string} [range]
 * @returns {Promise<ParsedSheet | undefined>} Nothing for a chart.
 */
async function parseSheet(bytes, sheets, range) {
  try {
    return (await readXlsx(bytes, { sheets, range })).sheets[0];
  } catch (error) {
    if (/missing worksheet file/.test(String(error))) return undefined;
    if (!/spans \d+ rows/.test(String(error))) throw error;
  }
  const left = range
    ? undefined
    : await parseSheet(bytes, sheets, `A1:${cellRef(LAST_ROW, 2 * WIDEST_GAP)}`);
  const width = left?.rows[0]?.length;
  if (!width || width > WIDEST_GAP) throw pastLimit('cells');
  return left;
}

/**
 * Without stray cells, and those that are only formatted.
 * @param {Cell[][]} rows
 */
function tableOf(rows) {
  let [length, width] = [0, 0];
  for (const [index, row] of rows.entries()) {
    for (let i = 0; i < row.length && (width === 0 || i < width + WIDEST_GAP); i++) {
      if (row[i] === null) continue;
      length = index + 1;
      width = Math.max(width, i + 1);
    }
  }
  // In place, since a copy would add a fifth to the memory.
  rows.length = length;
  for (const row of rows) {
    row.length = width;
    for (let i = 0; i < width; i++) row[i] = cellOf(row[i]);
  }
  return rows;
}

/** @param {Cell} value */
function cellOf(value) {
  if (value instanceof Date) return String(value.toJSON()).replace('T00:00:00.000Z', '');
  return typeof value === 'string' && ERROR_VALUE.test(value) ? null : value;
}

/** @type {(values: Cell[], sheet: ParsedSheet) => Sheet['unsaved']} */
function formulasWith(values, { cells = new Map() }) {
  return [...cells].flatMap(([place, { formula, value }]) => {
    if (formula === undefined || !values.includes(value)) return [];
    const [row, column] = place.split(',').map(Number);
    return { cell: cellRef(row, column), column };
  });
}
