// A matrix with the classes' names on both axes.
import { asDigit, clean, filledIn, isBlankRow, isNumber, loosely } from '../cells.js';
import { isKnownName, isSideName, isTotalsWord } from '../names.js';
import {
  axesOf,
  sidesIn,
  sidesInCorner,
  withActualAsPredicted,
  withoutCaption,
  withoutSide,
} from './axes.js';
import { countIn, countsIn, MISSING } from './cells.js';
import { withoutMargins } from './margins.js';

/** @import { Cell } from '../stages.js' */
/** @import { About, Matrix } from './find.js' */

/** @param {Cell} cell */
const nameIn = (cell) =>
  /^(?:<NA>|\((?:blank|空白)\))$/.test(String(cell)) ? MISSING : clean(cell);

/** @param {Cell} cell Where a pivot found no rows. */
const isHole = (cell) => /^(?:NaN|NA|null)$/i.test(String(cell));

/** @param {Cell[]} row */
const isCaption = (row) => filledIn(row).length === 1 && !isNumber(clean(filledIn(row)[0]));

/**
 * Cuts rows into these parts. pandas gives the rows' axis a line of its own.
 *
 *                      above
 *     corner           columnNames
 *     rowAxis
 *     margin rowNames  cells
 *
 * @param {Cell[][]} rows
 * @param {number} at The row that may name the columns.
 * @param {number} marginWidth
 */
function partsAt(rows, at, marginWidth) {
  const rowAxis = rows[at + 1] && isCaption(rows[at + 1]) ? rows[at + 1] : [];
  const below = rows.slice(at + (rowAxis.length > 0 ? 2 : 1));
  const body = below.slice(0, below.findLastIndex((row) => !isCaption(row)) + 1);
  const size = body.reduce((most, row) => Math.max(most, row.length), 0) - marginWidth - 1;
  if (size < 1 || rows[at].length < size || body.some((row) => row.length <= size))
    return undefined;
  const columnNames = rows[at].slice(-size).map(nameIn);
  const rowNames = body.map((row) => nameIn(row.at(-size - 1)));
  const margin = filledIn(body.flatMap((row) => row.slice(0, -size - 1)));
  // pandas puts one space between the levels of an index, and writes the outer one only once.
  const [, outer, inner] = /^(\S+) (.+)$/.exec(rowNames[0]) ?? [];
  const isOuter = !columnNames.includes(rowNames[0]) && columnNames.includes(rowNames[1]);
  if (isOuter && isSideName(outer) && columnNames.includes(inner)) {
    margin.push(outer);
    rowNames[0] = inner;
  }
  return {
    above: rows[at - 1] ?? [],
    corner: rows[at].slice(0, -size),
    columnNames,
    rowAxis,
    margin,
    rowNames,
    cells: body.map((row) => row.slice(-size)),
  };
}

/** @typedef {NonNullable<ReturnType<typeof partsAt>>} Parts */

/** @param {Parts} parts Whether all that stands around the names may be the captions of axes. */
function hasOnlyCaptions({ above, corner, margin }) {
  const unknown = margin.filter((cell) => !isKnownName(cell) && !isTotalsWord(cell));
  // Below a named axis, the other one may have any name.
  const mayHaveOne = sidesIn(above).length === 1 && corner.length === 2 && isBlankRow(corner);
  const hasNumber = [...corner, ...unknown].some((cell) => isNumber(clean(cell)));
  return !hasNumber && unknown.length <= Number(mayHaveOne);
}

/**
 * How many classes both axes have; none if the columns' names cannot be those of classes.
 * @type {(rowNames: string[], columnNames: string[], above: Cell[]) => number}
 */
function sharedClasses(rowNames, columnNames, above) {
  const isCased = new Set(rowNames.map(loosely)).size < rowNames.length;
  const keyOf = (/** @type {string} */ name) => (isCased ? name : loosely(asDigit(name)));
  const rowKeys = new Set(rowNames.map(keyOf));
  const sharedWith = (/** @type {string[]} */ keys) =>
    new Set(keys.filter((key) => rowKeys.has(key))).size;
  const isNoClass = (/** @type {string} */ name) =>
    name === '' || (isSideName(name) && !rowKeys.has(keyOf(name)) && asDigit(name) === name);
  if (columnNames.some(isNoClass) || new Set(columnNames).size < columnNames.length) return 0;
  const shared = sharedWith(columnNames.map(keyOf));
  // `True label`, cut in two, is no header if the line above has more of the rows' names.
  const wordsAbove = above.flatMap((cell) => clean(cell).split(' ').map(loosely));
  return sharedWith(wordsAbove) > shared ? 0 : shared;
}

/**
 * @param {Cell[][]} rows Not blank.
 * @param {number} at The row that may name the columns.
 * @param {number} marginWidth The columns to the left of the rows' names.
 * @param {About} about
 * @returns {Matrix | undefined}
 */
export function namedMatrix(rows, at, marginWidth, { separator, form }) {
  const parts = partsAt(rows, at, marginWidth);
  if (!parts || new Set(parts.rowNames).size < parts.rowNames.length) return undefined;
  if (!hasOnlyCaptions(parts)) return undefined;
  const { cells } = parts;
  const { keptRows, keptColumns, totals } = withoutMargins(
    parts.rowNames,
    parts.columnNames,
    (i, j) => countIn(cells[i][j], separator),
  );
  const down = withoutSide(keptRows.map((i) => parts.rowNames[i]));
  const across = withoutSide(keptColumns.map((j) => parts.columnNames[j]));
  const [rowNames, columnNames] = [withoutCaption(down, across), withoutCaption(across, down)];
  const shared = sharedClasses(rowNames, columnNames, parts.above);
  if (shared === 0) return undefined;

  const [top, corner, rowAxis, margin] = withActualAsPredicted([
    parts.above,
    parts.corner,
    parts.rowAxis,
    parts.margin,
  ]);
  const above = sidesIn(top);
  const [first, second] = sidesInCorner(
    corner,
    rowAxis.length + margin.length > 0,
    form === 'ruled',
  );
  const rowSide = down.side ?? sidesIn([...rowAxis, ...margin])[0] ?? first;
  const columnSide = across.side ?? second ?? (above.length === 1 ? above[0] : undefined);
  const areAxesSure = (rowAxis.length + above.length > 0 || down.side) && (rowSide || columnSide);
  const counts = countsIn(
    keptRows.map((i) =>
      keptColumns.map((j) => (areAxesSure && isHole(cells[i][j]) ? 0 : cells[i][j])),
    ),
    separator,
  );
  if (!counts) return undefined;
  const matrix = {
    counts,
    rowNames,
    columnNames,
    isNamed: true,
    axes: axesOf(rowSide, columnSide),
    totals,
  };
  if (areAxesSure) return matrix;

  const [fewer, more] = [rowNames, columnNames].sort((a, b) => a.length - b.length);
  const isMatched = shared === fewer.length || (shared >= 2 && shared * 2 >= more.length);
  const isLopsided = fewer.length < 2 || more.length > 2 * fewer.length;
  // A model that predicts one class leaves a crosstab with one column.
  const isCrosstab = (first ?? second) && fewer.every((name) => more.includes(name));
  const isOneCell = more.length === 1 && isBlankRow(corner) && !isNumber(more[0]);
  // Rows of scores, or of labels under pandas' numbered columns, have names that match by chance.
  const isChance =
    fewer.length < more.length &&
    parts.rowNames.every(isNumber) &&
    counts.every((row) => row.every((count) => count <= 1));
  return isMatched && (!isLopsided || isCrosstab || isOneCell) && !isChance ? matrix : undefined;
}
