// Tables in markup. In each, a label stays text whatever it holds.
import { printable } from '../errors.js';

/**
 * A header row, then groups of rows. The first cell of a row is a name; the rest are numbers.
 * @typedef {{ header: string[], groups: string[][][] }} Table
 */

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
function markdownText(text) {
  // Colons, at signs and the dot of "www." are what turn plain text into a link or an emoji.
  return printable(text).replace(/[\\`*_[\]<>|&~$:@]|(?<=www)\./gi, '\\$&');
}

/** @param {Table} table */
export function markdownTable({ header, groups }) {
  const rule = header.map((_, column) => (column === 0 ? ':--' : '--:'));
  return [header.map(markdownText), rule, ...groups.flat().map((row) => row.map(markdownText))]
    .map((row) => `| ${row.join(' | ')} |\n`)
    .join('');
}

/** @type {Record<string, string>} */
const LATEX_WORDS = {
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  '`': '\\textasciigrave{}',
  // After the \\ that ends a row, a bracket or a star would be read as its argument.
  '[': '{[}',
  '*': '{*}',
  '-': '-{}',
};

/** @param {string} text */
function latexText(text) {
  return printable(text).replace(
    /[\\~^<>|`[*#$%&_{}]|-(?=-)/g,
    (character) => LATEX_WORDS[character] ?? `\\${character}`,
  );
}

/**
 * A plain `tabular`, so that it needs no package.
 * @param {Table} table
 */
export function latexTable({ header, groups }) {
  const blocks = [[header], ...groups].map((rows) =>
    rows.map((row) => `${row.map(latexText).join(' & ')} \\\\\n`).join(''),
  );
  const columns = `l${'r'.repeat(header.length - 1)}`;
  return `\\begin{tabular}{${columns}}\n\\hline\n${blocks.join('\\hline\n')}\\hline\n\\end{tabular}\n`;
}
