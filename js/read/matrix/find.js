// Recognises a finished confusion matrix in a table's rows.
import {
  asDigit,
  filledIn,
  isBlankRow,
  isEmpty,
  isNumber,
  loosely,
  spell,
  toCount,
  usedWidth,
} from '../cells.js';
import { isCountName, isKnownName, isSideName, isTotalsWord, sidesAmong } from '../names.js';
import { axesOf, sidesIn, sidesInCorner, withoutCaption, withoutSide } from './axes.js';
import { hasMargins, withoutMargins } from './margins.js';

/** @import { Cell } from '../stages.js' */
/** @import { Axes } from '../types.js' */

/**
 * @typedef {object} Matrix
 * @property {number[][]} counts As laid out in the input.
 * @property {string[]} [rowNames]
 * @property {string[]} [columnNames]
 * @property {boolean} isNamed Both rows and columns have names.
 * @property {Axes} [axes] When the input says.
 * @property {string} [positive] The positive class, when the input says.
 * @property {string} [totals] The word of the totals that were left out.
 */

/** @typedef {{ isStated?: boolean, separator?: string, form?: string }} About `isStated`: the user says that it is a matrix. */

const MOST_TITLES = 12;
/** The name of the row or column of missing values. */
export const MISSING = '<NA>';

/** @param {Cell} cell */
const nameIn = (cell) =>
  /^(?:<NA>|\((?:blank|空白)\))$/.test(String(cell)) ? MISSING : spell(cell);

/** @type {(rows: number, columns: number) => boolean} */
export const mayBeMatrix = (rows, columns) => rows <= 40 + 4 * columns;

/**
 * A pivot table leaves zeros blank, and a paper may add a share or `TP` in brackets.
 * @type {(cell: Cell, separator?: string) => number | undefined}
 */
function countIn(cell, separator) {
  if (cell === '0' || isEmpty(cell) || cell === '.' || cell === '-' || cell === '–') return 0;
  const isShared = typeof cell === 'string' && /(?:%|[TF][PN])\)$/.test(cell);
  return toCount(isShared ? cell.split('(')[0] : cell, separator);
}

/** @param {Cell} cell Where a pivot found no rows. */
const isHole = (cell) => /^(?:NaN|NA|null)$/i.test(String(cell));

/** @type {(rows: Cell[][], separator?: string) => number[][] | undefined} */
function countsIn(rows, separator) {
  const counts = [];
  for (const row of rows) {
    const numbers = row.map((cell) => countIn(cell, separator));
    if (numbers.includes(undefined)) return undefined;
    counts.push(/** @type {number[]} */ (numbers));
  }
  return counts;
}

/**
 * @param {Cell[][]} rows Not blank.
 * @param {number} at The row that may name the columns.
 * @param {number} nameColumn The column that may name the rows.
 * @param {About} about
 * @returns {Matrix | undefined}
 */
function namedAt(rows, at, nameColumn, { separator, form }) {
  const isCaption = (/** @type {Cell[]} */ row) =>
    filledIn(row).length === 1 && !isNumber(spell(filledIn(row)[0]));
  // pandas gives the rows' axis a line of its own.
  const rowAxis = rows[at + 1] && isCaption(rows[at + 1]) ? rows[at + 1] : undefined;
  const below = rows.slice(at + (rowAxis ? 2 : 1));
  const body = below.slice(0, below.findLastIndex((row) => !isCaption(row)) + 1);
  const width = body.reduce((most, row) => Math.max(most, row.length), 0);
  const size = width - nameColumn - 1;
  if (size < 1 || rows[at].length < size || body.some((row) => row.length <= size))
    return undefined;

  const corner = rows[at].slice(0, -size);
  const margin = filledIn(body.flatMap((row) => row.slice(0, -size - 1)));
  const allRows = body.map((row) => nameIn(row[row.length - size - 1]));
  const allColumns = rows[at].slice(-size).map(nameIn);
  const above = sidesIn(rows[at - 1] ?? []);
  // Below a named axis, the other one may have any name.
  const captions = margin.filter((cell) => !isKnownName(cell) && !isTotalsWord(cell));
  const mayHaveCaption = above.length === 1 && corner.length === 2 && isBlankRow(corner);
  const isCaptioned = captions.length <= Number(mayHaveCaption);
  if ([...corner, ...captions].some((cell) => isNumber(spell(cell))) || !isCaptioned)
    return undefined;
  if (new Set(allRows).size < allRows.length) return undefined;
  const cells = body.map((row) => row.slice(-size));
  const { keptRows, keptColumns, totals } = withoutMargins(allRows, allColumns, (i, j) =>
    countIn(cells[i][j], separator),
  );
  if (keptRows.length * keptColumns.length === 0) return undefined;

  const down = withoutSide(keptRows.map((i) => allRows[i]));
  const across = withoutSide(keptColumns.map((j) => allColumns[j]));
  const [byRow, byColumn] = [withoutCaption(down, across), withoutCaption(across, down)];
  const isCased = new Set(byRow.names.map(loosely)).size < byRow.names.length;
  const keyOf = (/** @type {string} */ name) => (isCased ? name : loosely(asDigit(name)));
  const [rowKeys, columnKeys] = [byRow, byColumn].map(({ names }) => new Set(names.map(keyOf)));
  const matched = [...rowKeys].filter((key) => columnKeys.has(key)).length;
  const [least, most] = [rowKeys.size, columnKeys.size].sort((a, b) => a - b);
  const isStray = (/** @type {string} */ name) =>
    name === '' || (isSideName(name) && !rowKeys.has(keyOf(name)) && asDigit(name) === name);
  if (byColumn.names.some(isStray) || new Set(byColumn.names).size < byColumn.names.length)
    return undefined;

  // `True label`, cut in two, is no header if the line above has more of the rows' names.
  const wordsAbove = new Set(rows[at - 1]?.flatMap((cell) => spell(cell).split(' ').map(loosely)));
  const isBelowNames = [...rowKeys].filter((key) => wordsAbove.has(key)).length > matched;
  if (isBelowNames) return undefined;

  const [first, second] = sidesInCorner(
    corner,
    Boolean(rowAxis) || margin.length > 0,
    form === 'ruled',
  );
  const rowSide = byRow.side ?? sidesIn([...(rowAxis ?? []), ...margin])[0] ?? first;
  const columnSide = byColumn.side ?? second ?? (above.length === 1 ? above[0] : undefined);
  const areAxesSure = (rowAxis || above.length > 0 || byRow.side) && (rowSide || columnSide);
  const isMatched = matched === least || (matched >= 2 && matched * 2 >= most);
  // A model that predicts one class leaves a crosstab with one column.
  const [fewer, more] = [byRow.names, byColumn.names].sort((a, b) => a.length - b.length);
  const isCrosstab = (first ?? second) && fewer.every((name) => more.includes(name));
  const isOneCell = most === 1 && isBlankRow(corner) && !isNumber(allRows[0]);
  const isLopsided = (least < 2 || most > 2 * least) && !isCrosstab && !isOneCell;
  if (areAxesSure ? matched === 0 : !isMatched || isLopsided) return undefined;
  const counts = countsIn(
    keptRows.map((i) =>
      keptColumns.map((j) => (areAxesSure && isHole(cells[i][j]) ? 0 : cells[i][j])),
    ),
    separator,
  );
  if (!counts) return undefined;
  // Rows of scores, or of labels under pandas' numbered columns, have names that match by chance.
  const isSmall = counts.every((row) => row.every((count) => count <= 1));
  if (!areAxesSure && least < most && isSmall && allRows.every(isNumber)) return undefined;
  const axes = axesOf(rowSide, columnSide);
  return {
    counts,
    rowNames: byRow.names,
    columnNames: byColumn.names,
    isNamed: true,
    axes,
    totals,
  };
}

/**
 * Whether a row is 0, 1, 2, … or 1, 2, 3, …, above a square of counts too large to be such labels.
 * @type {(row: Cell[], below: Cell[][]) => boolean}
 */
const numbersColumns = (row, below) =>
  below.length === row.length &&
  [0, 1].some((first) => row.every((cell, i) => spell(cell) === String(first + i))) &&
  below.some((cells) => cells.some((cell) => Number(cell) > 2 * row.length));

/**
 * A square of numbers, with names on at most one axis.
 * @type {(rows: Cell[][], about: About) => Matrix | undefined}
 */
function bare(rows, { isStated, separator }) {
  const isNumbers = (/** @type {Cell[]} */ row) =>
    row.length > 1 && row.slice(1).every((cell) => toCount(cell) !== undefined);
  const top = rows.findIndex(isNumbers);
  const start = top + Number(top >= 0 && numbersColumns(rows[top], rows.slice(top + 1)));
  const body = rows.slice(start);
  const size = body.length;
  if (
    start < 0 ||
    size < 2 ||
    !body.every((row) => isNumbers(row) && row.length === body[0].length)
  )
    return undefined;
  // A row of labels that are no counts, such as -1, is no title.
  const isRow = (/** @type {Cell[]} */ row) =>
    row.length === body[0].length && row.every((cell) => isNumber(spell(cell)));
  const firstRow = rows.findIndex(isRow);
  const isBelowHeader = rows.slice(0, firstRow).some(sidesAmong);
  if (firstRow >= 0 && firstRow < top - Number(!isBelowHeader)) return undefined;
  if (firstRow >= 0 && firstRow < start && new Set(rows[firstRow]).size < size) return undefined;
  const firsts = body.map(([first]) => spell(first));
  const hasRowNames =
    body[0].length === size + 1 && !firsts.some(isNumber) && new Set(firsts).size === size;
  let counts = countsIn(hasRowNames ? body.map((row) => row.slice(1)) : body, separator);
  if (counts?.[0].length !== size) return undefined;

  const above = (rows[start - 1] ?? []).map(spell);
  const isTitle = filledIn(above).length < 2 || /matrix|矩阵|[:：]$/i.test(above.join(' '));
  const byColumn = withoutSide(isTitle ? [] : above);
  const isColumn = (/** @type {string} */ name) =>
    name === '' || isKnownName(name) || (size > 2 && isCountName(name));
  const isHeader = !isTitle && (hasRowNames || (!byColumn.side && above.some(isColumn)));
  const isBits = size === 2 && counts.flat().every((count) => count === 0 || count === 1);
  if (isHeader || (!isTitle && above.length !== size) || (isBits && !isStated)) return undefined;
  const byRow = withoutSide(hasRowNames ? firsts : []);
  const names = hasRowNames ? byRow.names : isTitle ? undefined : byColumn.names;
  const hasTotals = size > 2 && hasMargins(counts) && (!names || isTotalsWord(names.at(-1)));
  if (hasTotals) counts = counts.slice(0, -1).map((row) => row.slice(0, -1));
  const kept = names?.slice(0, counts.length);
  const totals = hasTotals ? String(body[size - 1].at(-1)) : undefined;
  const axes = axesOf(byRow.side, byColumn.side);
  return { counts, rowNames: kept, columnNames: kept, isNamed: false, axes, totals };
}

/**
 * @param {Cell[][]} given
 * @param {About} [about]
 * @returns {Matrix | undefined}
 */
export function findMatrix(given, about = {}) {
  const filled = given.filter((row) => !isBlankRow(row));
  let [start, end] = [Infinity, 0];
  for (const row of filled) {
    start = Math.min(
      start,
      row.findIndex((cell) => !isEmpty(cell)),
    );
    end = Math.max(end, usedWidth(row));
  }
  if (!mayBeMatrix(filled.length, end)) return undefined;
  const rows = filled.map((row) => row.slice(start, end));
  for (let at = 0; at < Math.min(MOST_TITLES, rows.length - 1); at++) {
    const grid = namedAt(rows, at, 0, about) ?? namedAt(rows, at, 1, about);
    if (grid) return grid;
    // No matrix starts below a row of data, or below a table's header.
    const cells = filledIn(rows[at]);
    const isData = rows[at].length === end && isNumber(spell(rows[at].at(-1)));
    const isHeader =
      cells.length >= Math.max(Math.min(3, end), end - 1) &&
      (cells.filter(isSideName).length > 1 || sidesAmong(cells));
    if (cells.length > 1 && (isData || isHeader)) break;
  }
  return bare(rows, about);
}
