// Columns that spaces set apart, as pandas, R and NumPy's savetxt print them.
import { displayWidth } from '../../format/text.js';
import { isNumber, spell, unquote } from '../cells.js';
import { commonestWidth } from '../columns/layout.js';
import { findMatrix, mayBeMatrix } from '../matrix/find.js';
import { fault } from '../messages.js';
import { isKnownName, isSideName, roleOf } from '../names.js';
import { foldLines, MOST_FOLDED_CELLS, plainWords } from '../tables/fold.js';
import { isFooter } from '../tables/footer.js';
import { rowTable } from '../tables/held-table.js';
import { scannedTable } from '../tables/scanned-table.js';

/** @import { Folded } from '../tables/fold.js' */
/** @import { Context, Table } from '../stages.js' */
/** @import { TextForm } from './index.js' */

const SHORTENED =
  /only showing top|reached (?:getOption|'max')|\d more (?:rows?|items?|variables?)\b|\d shown\)/;
const MOST_MATRIX_LINES = 2100;

/**
 * Refuses a printout that leaves rows or columns out.
 * @param {string[]} lines
 * @param {string[][]} rows
 */
export function checkNotShortened(lines, rows) {
  const isDots = (/** @type {string} */ cell) => /^(?:\.{2,3}|…|⋮|·)$/.test(cell);
  const hasGap = rows.some((row, i) =>
    i === 0
      ? row.some((cell) => cell !== '..' && isDots(cell))
      : row.length > 0 && row.every(isDots),
  );
  if (hasGap || lines.slice(-6).some((line) => SHORTENED.test(line))) throw fault('shortened');
}

/** @param {string} line */
const byWords = (line) =>
  line.includes('"')
    ? (line.match(/"[^"]*"(?!\S)|\S+/g) ?? []).map(unquote)
    : (line.match(/\S+/g) ?? []);

/** @param {string} line */
export const byWideGaps = (line) =>
  line
    .trim()
    .split(/\s{2,}|\t/)
    .filter(Boolean)
    .map(unquote);

/**
 * Whether a line names both sides, with only spaces between the names.
 * @param {string} line
 */
export function isNamedHeader(line) {
  const roles = /[,;|\t]/.test(line) ? [] : byWords(line.slice(0, 2000)).map(roleOf);
  return new Set(roles.filter(Boolean)).size > 1 && !/\b(?:vs|versus|and|of|against)\b/i.test(line);
}

/**
 * Cuts where every line has a space. A part with no heading or no values is half of a cell.
 * @param {string[]} lines
 * @param {boolean} isByWidth R counts a Chinese character as two columns, and pandas as one.
 */
export function byGutters(lines, isByWidth = false) {
  const slots = lines.map((line) =>
    [...line].flatMap((one) => (isByWidth && displayWidth(one) > 1 ? [one, ''] : [one])),
  );
  /** @type {boolean[]} */
  const isUsed = [];
  for (const line of slots) for (const [at, one] of line.entries()) isUsed[at] ||= one !== ' ';
  /** @type {[start: number, end: number][]} */
  const spans = [];
  for (const [at, used] of isUsed.entries()) {
    if (used && isUsed[at - 1]) spans[spans.length - 1][1]++;
    else if (used) spans.push([at, at + 1]);
  }
  if (lines.length === 0 || spans.length * lines.length > 4 * lines.join('').length) return [];
  /** @type {(line: string[], span: number[]) => string} */
  const cut = (line, [start, end]) => line.slice(start, end).join('').trim();
  const [header, ...body] = slots;
  for (let i = spans.length - 1; i >= 0; i--) {
    const isWhole = (i === 0 || cut(header, spans[i])) && body.some((line) => cut(line, spans[i]));
    const next = spans[i + 1]?.[0] - spans[i][1] === 1 ? i + 1 : i - 1;
    if (isWhole || next < 0) continue;
    const [left, right] = [Math.min(i, next), Math.max(i, next)];
    spans.splice(left, 2, [spans[left][0], spans[right][1]]);
  }
  return slots.map((line) => spans.map((span) => unquote(cut(line, span))));
}

/**
 * A square matrix whose names hold spaces: a column's name has as many words as its row's.
 * @param {string[]} lines
 */
function byRowNames([header = '', ...body]) {
  const rows = body.map(byWords);
  const names = rows.map((row) => row.splice(0, row.length - rows.length));
  const corner = byWords(header);
  const columns = names.toReversed().map(({ length }) => corner.splice(-length).join(' '));
  return [
    [corner.join(' '), ...columns.reverse()],
    ...rows.map((row, i) => [names[i].join(' '), ...row]),
  ];
}

/** @type {((lines: string[]) => string[][])[]} */
const SPLITTERS = [
  (lines) => lines.map(byWords),
  (lines) => lines.map(byWideGaps),
  (lines) => byGutters(lines),
  (lines) => byGutters(lines, true),
];

/**
 * All rows are of one width. The header may lack the index, whose name may have a line of its own.
 * @param {string[][]} rows
 */
function isEven([header, ...body]) {
  const width = body.at(-1)?.length ?? header?.length;
  return (
    width > 1 &&
    (header.length === width || (header.length === width - 1 && width > 2)) &&
    body.every((row, i) => row.length === width || (i === 0 && row.length === 1))
  );
}

/**
 * As one side of a pair, `red fox` is a label. A table has names, an index or only numbers.
 * @param {string[]} lines
 */
function isTableSide(lines) {
  if (lines.length < 2) return false;
  const rows = lines.map(byWords);
  const [header, ...body] = rows;
  const hasIndex = new Set(body.map(([first]) => first)).size === body.length;
  const width = commonestWidth(body);
  if (rows.every((row) => row.length === width && row.map(spell).every(isNumber))) return width > 1;
  if (header.length > 1 && header.every(isKnownName)) return width > 1;
  const isNumbered = body.every(([first]) => /\d/.test(first));
  const isPadded = /^\s/.test(lines[0]) || lines.some((line) => /\S {2}/.test(line));
  return width > 1 && hasIndex && isNumbered && (body.length > 5 || isPadded);
}

/** @param {string} line Rules, MATLAB's `C =`, R's row and column numbers, and a tibble's size and types. */
const withoutOrnaments = (line) =>
  /^\w+ =$|^# A tibble|^={3}[= ]*$|^-{3}[- ]*$|^# Groups|^\s*(?:<\w+>\s*)+$/.test(line)
    ? ''
    : line.replace(/\[,\d+\]|\[\d+,\]|^#(?= \w)/g, (mark) => ' '.repeat(mark.length));

/** @type {TextForm} */
export async function aligned(text, context) {
  const filled = text.lines
    .map(withoutOrnaments)
    .filter((line) => line.trim() && !isFooter([line]));
  if (!filled.some((line) => /\S\s+\S/.test(line.slice(0, 2000).replace(/\s+/g, ' '))))
    return undefined;
  if (filled.some((line) => /^\.{2,3}\s+\.{2,3}(?:\s|$)/.test(line))) throw fault('shortened');
  if (context.isPair ? !isTableSide(filled) : filled.length < 2 && !isNamedHeader(filled[0])) {
    return undefined;
  }
  const isSingleSpaced = filled.every((line) => !/^\s|\s\s|\t/.test(line) && line[0] !== '#');
  if (!text.isWhole && isSingleSpaced && filled[0] === text.lines[0]) {
    return scannedTable(text, ' ', false, context);
  }

  const whole = await text.whole('text');
  const width = byWords(filled[filled.length - 1]).length;
  const plain = width > 1 && width <= MOST_FOLDED_CELLS ? plainWords(width) : undefined;
  const folded = foldLines(whole, text.firstLine, plain);
  const table = tableIn(folded, context);
  return table || folded.runs.size === 0
    ? table
    : tableIn(foldLines(whole, text.firstLine), context);
}

/**
 * @param {Folded} folded Its runs are cut at each space, so other ways to cut give nothing.
 * @param {Context} context
 * @returns {Table | undefined}
 */
function tableIn({ lines: given, numbers, runs }, context) {
  const lines = given.map((line) => withoutOrnaments(line).trimEnd());
  /** @type {(rows: string[][], indexes: number[]) => Table} */
  const tableOf = (rows, indexes) =>
    rowTable(
      { form: 'aligned' },
      rows,
      (row) => numbers[indexes[row]],
      context,
      (row) => runs.get(indexes[row]),
    );
  if (!context.isPair && numbers[numbers.length - 1] < MOST_MATRIX_LINES) {
    const matrix = matrixIn(lines);
    if (matrix) return tableOf(matrix, []);
  }

  const indexes = [...lines.keys()].filter((i) => lines[i] && !isFooter([lines[i]]));
  const header = indexes.slice(0, 12).findIndex((i) => isNamedHeader(lines[i]));
  const kept = indexes.slice(Math.max(0, header));
  const table = kept.map((i) => lines[i]);
  const split = table.map(byWords);
  checkNotShortened(given, split);
  if (isWrapped(table)) throw fault('shortened');
  // Under `True label  Predicted label`, labels of two words would split as evenly as the names.
  const names = byWideGaps(table[0] ?? '');
  const words = byWords(table[0] ?? '').filter(isKnownName);
  const isPhrased =
    (header >= 0 && new Set(words).size < words.length) ||
    (names.filter(isSideName).length > 1 &&
      names.some((name) => /^[a-z]+ [a-z]+$/i.test(name) && isSideName(name)) &&
      isTidy([names]) &&
      isEven(table.map(byWideGaps)));
  for (const [i, splitter] of SPLITTERS.entries()) {
    if (i === 0 && isPhrased) continue;
    if (i > 0 && runs.size > 0) break;
    let rows = i === 0 ? split : splitter(table);
    // The header of a lone column stands above the values, not the index.
    if (rows[0]?.length === 1 && rows.at(-1)?.length === 2 && table[0][0] === ' ')
      rows = rows.with(0, ['', ...rows[0]]);
    // Without a header, nothing shows that gutters are more than chance.
    if (!isEven(rows) || (i > 1 && !isTidy(rows))) continue;
    const hasIndexName = rows.length > 2 && rows[1].slice(1).every((cell) => cell === '');
    return tableOf(hasIndexName ? rows.with(1, []) : rows, kept);
  }
  const isTable = !context.isPair && runs.size === 0 && commonestWidth(split) > 1;
  return isTable ? tableOf(split, kept) : undefined;
}

/**
 * A print that is wider than the console comes in blocks, each with other columns of the same rows.
 * @param {string[]} lines
 */
function isWrapped(lines) {
  const [header = '', first = ''] = lines;
  const index = `${first.split(' ', 1)[0]} `;
  const isAgain = (/** @type {string} */ line, /** @type {number} */ i) =>
    i > 2 && line.startsWith(index) && lines[i - 1][0] === ' ';
  return (
    header.endsWith('\\') || (header[0] === ' ' && /^\d+ $/.test(index) && lines.some(isAgain))
  );
}

/** @param {string[][]} rows */
function isTidy([header]) {
  const isJoined = (/** @type {string} */ name) =>
    isNamedHeader(name) && /_|^(?!.* (?:class|label)s?$)/i.test(name);
  return header.some(isKnownName) && !header.some(isJoined);
}

/**
 * A matrix with names, among other paragraphs such as caret's statistics.
 * @param {string[]} lines
 */
function matrixIn(lines) {
  const paragraphs = lines.join('\n').split(/\n{2,}/, 8);
  for (const paragraph of paragraphs) {
    const [top, ...rest] = paragraph.split('\n').filter(Boolean);
    const width = Math.max(0, ...rest.map((line) => byWords(line).length));
    if (!top || !mayBeMatrix(rest.length, width + 2)) continue;
    for (const splitter of [...SPLITTERS, byRowNames]) {
      // The columns' axis, on a line of its own, may lie across the gutters.
      for (const rows of [splitter([top, ...rest]), [[top.trim()], ...splitter(rest)]]) {
        if (findMatrix(rows)?.isNamed) return rows;
      }
    }
  }
  return undefined;
}
