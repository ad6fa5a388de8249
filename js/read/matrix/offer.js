// The reading of a grid as a finished matrix, or the refusal that comes of nearly being one.
import { clean, commonestWidth, filledIn, isBlankRow, isNumber, toCount } from '../cells.js';
import { ask, fault } from '../messages.js';
import { isKnownName, wordsOf } from '../names.js';
import { findMatrix } from './find.js';

/** @import { DataFrame, Offer } from '../readings/offer.js' */
/** @import { Cell } from '../stages.js' */
/** @import { Axes, ReadOptions } from '../types.js' */

/** @typedef {Omit<Offer, 'tables'> | undefined} Found */

const MOST_EXTRA_ROWS = 40;

/** @type {(table: DataFrame, options: ReadOptions) => Promise<Found>} */
export async function offerMatrix({ grid }, options) {
  const isStated = Boolean(options.matrix);
  const noMatrix = isStated
    ? { refusal: fault('bad-matrix', { reason: 'shape' }), evidence: [] }
    : undefined;
  const isByColumn = [options.true, options.pred, options.score].some((one) => one !== undefined);
  const isRuledOut = grid.isList || grid.names?.length || isByColumn || options.multilabel;
  if (grid.options.transpose || (isRuledOut && !isStated && grid.about.form !== 'outcomes'))
    return noMatrix;

  const most = commonestWidth(grid.head.filter((row) => !isBlankRow(row))) + MOST_EXTRA_ROWS;
  const rows = grid.isWhole
    ? grid.head
    : (grid.head.length <= most && (await grid.all?.(most))) || [];
  const isReport = rows
    .slice(0, 5)
    .some((row) => wordsOf(row.map(clean).join(' ')) === 'precision recall f 1 score support');
  if (isReport)
    return {
      refusal: fault('bad-matrix', { reason: 'report' }),
      evidence: [{ 'matrix with names': true }],
    };
  const matrix = findMatrix(rows, { isStated, ...grid.about });
  if (!matrix) return nearMatrix(rows, options.matrix) ?? noMatrix;
  const { rowNames = [], columnNames = [] } = matrix;
  const areUnlike = String(rowNames.toSorted()) !== String(columnNames.toSorted());
  return {
    matrix: { ...matrix, ...grid.stated, ...(matrix.axes && { axes: matrix.axes }) },
    evidence: [
      { [matrix.isNamed ? 'matrix with names' : 'square of counts']: true },
      { 'a class on one axis only': areUnlike },
    ],
  };
}

/**
 * A square with names on both axes, and a cell that is no count or axes that are named unalike, as
 * `Test +` and `Disease +` are. Those pair in order once the user says which is the truth.
 * @type {(rows: Cell[][], axes?: Axes) => Found}
 */
function nearMatrix(rows, axes) {
  const [header = [], ...body] = rows.filter((row) => !isBlankRow(row));
  const columnNames = filledIn(header).map(clean);
  const rowNames = body.map(([name]) => clean(name));
  const size = columnNames.length;
  const isSquare = size > 1 && body.length === size && body.every((row) => row.length === size + 1);
  if (!isSquare || rowNames.some(isNumber) || new Set(rowNames).size < size) return undefined;

  const evidence = [{ 'square of counts': true }];
  const cells = body.map((row) => row.slice(1));
  const [value, ...more] = cells.flat().filter((cell) => toCount(cell) === undefined);
  if (value !== undefined) {
    const isMatched = more.length < size && rowNames.every((name, i) => name === columnNames[i]);
    return isMatched
      ? { refusal: fault('bad-matrix', { reason: 'cell', value: clean(value) }), evidence }
      : undefined;
  }
  const counts = cells.map((row) => row.map((cell) => toCount(cell) ?? 0));
  const names = axes === 'truth-in-rows' ? rowNames : columnNames;
  if (axes)
    return { matrix: { counts, rowNames: names, columnNames: names, isNamed: true }, evidence };
  const areLabels = counts.every((row) => row.every((count) => count <= size));
  if (areLabels || columnNames.some(isKnownName)) return undefined;
  const details = {
    reason: 'names',
    rowLabels: rowNames.slice(0, 3),
    columnLabels: columnNames.slice(0, 3),
  };
  const choices = /** @type {const} */ (['truth-in-rows', 'truth-in-columns']).map((matrix) => ({
    code: matrix,
    options: { matrix },
  }));
  return { refusal: ask('bad-matrix', details, choices), evidence };
}
