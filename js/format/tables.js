// Tables in markup. In each, a label stays text whatever it holds.
import { printable } from '../errors.js';

/**
 * @typedef {object} Table
 * @property {string[]} header
 * @property {string[][][]} groups Groups of rows.
 * @property {number[]} [words] The columns that hold no numbers. Default: the first.
 * @property {{ column: number, rows: string[][] }} [best] The cells to set in bold.
 * @property {{ value: number, low?: number, high?: number }[]} [plotted] For each row, where a
 *   view can draw.
 */

/** @type {(table: Table, column: number) => boolean} */
export const isWords = ({ words = [0] }, column) => words.includes(column);

/** @type {(table: Table, row: string[], column: number) => boolean} */
export const isBest = ({ best }, row, column) => best?.column === column && best.rows.includes(row);

/**
 * @param {string} text
 */
function csvCell(text) {
  // A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
  const isFormula =
    /^\s*[=+\-@\uff1d\uff0b\uff0d\uff20]/.test(text) && !/^[+-]?\d+(\.\d+)?$/.test(text);
  const safe = printable(isFormula ? `'${text}` : text);
  return /[",;]|^ | $/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

/** @param {Table} table */
export function csvTable({ header, groups }) {
  return [header, ...groups.flat()].map((row) => `${row.map(csvCell).join(',')}\n`).join('');
}

/** @param {string} text */
export function markdownText(text) {
  // Colons, at signs and the dot of "www." are what turn plain text into a link or an emoji.
  return printable(text).replace(/[\\`*_[\]<>|&~$@]|:(?! )|(?<=www)\./gi, '\\$&');
}

/** @param {Table} table */
export function markdownTable(table) {
  const rule = table.header.map((_, column) => (isWords(table, column) ? ':--' : '--:'));
  const rows = table.groups
    .flat()
    .map((row) =>
      row.map((cell, column) =>
        isBest(table, row, column) ? `**${markdownText(cell)}**` : markdownText(cell),
      ),
    );
  return [table.header.map(markdownText), rule, ...rows]
    .map((row) => `| ${row.join(' | ')} |\n`)
    .join('');
}
