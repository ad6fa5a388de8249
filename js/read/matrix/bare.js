// A square of counts, with names on at most one axis.
import { clean, filledIn, isNumber, toCount } from '../cells.js';
import { isCountName, isKnownName, isTotalsWord, sidesAmong } from '../names.js';
import { axesOf, withoutSide } from './axes.js';
import { countsIn } from './cells.js';
import { hasMargins } from './margins.js';

/** @import { Cell } from '../stages.js' */
/** @import { About, Matrix } from './find.js' */

/**
 * Whether a row is 0, 1, 2, … or 1, 2, 3, …, above a square of counts too large to be such labels.
 * @type {(row: Cell[], below: Cell[][]) => boolean}
 */
const numbersColumns = (row, below) =>
  below.length === row.length &&
  [0, 1].some((first) => row.every((cell, i) => clean(cell) === String(first + i))) &&
  below.some((cells) => cells.some((cell) => Number(cell) > 2 * row.length));

/** @type {(rows: Cell[][], about: About) => Matrix | undefined} */
export function bareMatrix(rows, { isStated, separator }) {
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
    row.length === body[0].length && row.every((cell) => isNumber(clean(cell)));
  const firstRow = rows.findIndex(isRow);
  const isBelowHeader = rows.slice(0, firstRow).some(sidesAmong);
  if (firstRow >= 0 && firstRow < top - Number(!isBelowHeader)) return undefined;
  if (firstRow >= 0 && firstRow < start && new Set(rows[firstRow]).size < size) return undefined;
  const firsts = body.map(([first]) => clean(first));
  const hasRowNames =
    body[0].length === size + 1 && !firsts.some(isNumber) && new Set(firsts).size === size;
  let counts = countsIn(hasRowNames ? body.map((row) => row.slice(1)) : body, separator);
  if (counts?.[0].length !== size) return undefined;

  const above = (rows[start - 1] ?? []).map(clean);
  const isTitle = filledIn(above).length < 2 || /matrix|矩阵|[:：]$/i.test(above.join(' '));
  const byColumn = withoutSide(isTitle ? [] : above);
  const isColumn = (/** @type {string} */ name) =>
    name === '' || isKnownName(name) || (size > 2 && isCountName(name));
  const isHeader = !isTitle && (hasRowNames || (!byColumn.side && above.some(isColumn)));
  const isBinary = size === 2 && counts.flat().every((count) => count === 0 || count === 1);
  if (isHeader || (!isTitle && above.length !== size) || (isBinary && !isStated)) return undefined;
  const byRow = withoutSide(hasRowNames ? firsts : []);
  const names = hasRowNames ? byRow.names : isTitle ? undefined : byColumn.names;
  const hasTotals = size > 2 && hasMargins(counts) && (!names || isTotalsWord(names.at(-1)));
  if (hasTotals) counts = counts.slice(0, -1).map((row) => row.slice(0, -1));
  const kept = names?.slice(0, counts.length);
  const totals = hasTotals ? String(body[size - 1].at(-1)) : undefined;
  const axes = axesOf(byRow.side, byColumn.side);
  return { counts, rowNames: kept, columnNames: kept, isNamed: false, axes, totals };
}
