// A table that is a finished matrix, as a result.
import { CellLog } from '../count/cell-log.js';
import { isBlankRow, spell } from './cells.js';
import { commonestWidth } from './columns/header.js';
import { areWhole } from './counts/pairs.js';
import { findMatrix, MISSING } from './matrix/find.js';
import { nearMatrix } from './matrix/near-matrix.js';
import { Classes } from './meaning/classes.js';
import { buildModels } from './meaning/models.js';
import { fault, note } from './messages.js';
import { wordsOf } from './names.js';

/** @import { Context, Table } from './stages.js' */
/** @import { Dataset, InputName } from './types.js' */

const MOST_EXTRA_ROWS = 40;

/**
 * @param {Table} table
 * @param {Context} context
 */
async function gridOf(table, { options }) {
  const isByColumn = [options.true, options.pred, options.score].some((one) => one !== undefined);
  const isRuledOut = table.isList || table.names?.length || isByColumn || options.multilabel;
  if (isRuledOut && !options.matrix && table.about.form !== 'outcomes') return undefined;
  const width = commonestWidth(table.head.filter((row) => !isBlankRow(row)));
  const most = width + MOST_EXTRA_ROWS;
  const rows = table.isWhole ? table.head : table.head.length > most ? [] : await table.all(most);
  const grid =
    findMatrix(rows, { isStated: Boolean(options.matrix), ...table.about }) ??
    nearMatrix(rows, options.matrix);
  const isReport = rows
    .slice(0, 5)
    .some((row) => /^precision recall f 1 score support$/.test(wordsOf(row.map(spell).join(' '))));
  if (isReport) throw fault('bad-matrix', { reason: 'report' });
  if (options.matrix && !grid) throw fault('bad-matrix', { reason: 'shape' });
  return grid;
}

/**
 * Shares of each row or column, which a heat map often shows, have lost the classes' sizes.
 * @param {number[][]} counts
 */
function commonSum(counts) {
  const sums = counts.map((row) => row.reduce((sum, count) => sum + count, 0));
  const isShares = counts.some((row) => !row.every(Number.isInteger));
  return isShares
    ? [1, 100].find((total) => sums.every((sum) => Math.abs(sum / total - 1) < 0.025))
    : undefined;
}

/**
 * @param {Table} table
 * @param {InputName} input
 * @param {Context} context
 * @returns {Promise<Omit<Dataset, 'notes'> | undefined>} Nothing if the table is no matrix.
 */
export async function readMatrix(table, input, context) {
  const grid = await gridOf(table, context);
  if (!grid) return undefined;
  const { options, notes } = context;
  const size = grid.counts.length;
  const listed = options.labels?.map(spell);
  if (!grid.rowNames && listed && listed.length !== size) {
    throw fault('bad-matrix', { reason: 'labels', found: listed.length, expected: size });
  }
  const numbered = listed ?? grid.counts.map((_, i) => String(i));
  const { rowNames = numbered, columnNames = numbered } = grid;
  const stated = table.about.form === 'outcomes' ? undefined : options.matrix;
  const axes = stated ?? grid.axes ?? 'truth-in-rows';
  const turned = columnNames.map((_, j) => grid.counts.map((row) => row[j]));
  const isTurned = axes === 'truth-in-columns';
  const [counts, byPrediction] = isTurned ? [turned, grid.counts] : [grid.counts, turned];
  const [truth, predicted] = (isTurned ? [columnNames, rowNames] : [rowNames, columnNames]).map(
    (names) => names.map((name) => (name === MISSING ? '' : name)),
  );

  const log = new CellLog();
  for (const [i, row] of counts.entries()) {
    for (let j = 0; j < row.length; j++) if (row[j] > 0) log.add(i, j, row[j]);
  }
  const pairs = log.cells;
  const classes = new Classes(truth.map((text) => [text, 1]));
  const codes = {
    truth: truth.map((text) => classes.ofTruth(text)),
    models: [
      {
        name: 'model',
        pairs,
        weights: pairs,
        classes: predicted.map((text, j) =>
          classes.ofPrediction(
            text,
            byPrediction[j].reduce((a, b) => a + b, 0),
          ),
        ),
      },
    ],
  };
  const { models, labels, positive } = buildModels(
    codes,
    classes,
    { kind: areWhole(pairs) ? 'counts' : 'weights', keepsEmpty: true },
    context,
  );

  if (!stated && !grid.axes) {
    const [other, last] = models[0].matrix?.report().classes ?? [];
    const isBinary = size === 2 && !grid.rowNames && !listed && options.positive === undefined;
    const binary = isBinary && {
      reason: 'binary',
      tp: last.tp,
      f1: last.f1,
      otherTp: other.tp,
      otherF1: other.f1,
    };
    notes.push(note('guessed-axes', { input, ...(binary || { reason: 'square' }) }));
  }
  for (const [side, total] of [
    ['true', commonSum(counts)],
    ['predicted', commonSum(byPrediction)],
  ]) {
    if (total && size > 1) notes.push(note('normalized-matrix', { side, total, input }));
  }
  if (grid.totals)
    notes.push(note('skipped-rows', { reason: 'totals', rows: 1, value: grid.totals, input }));
  const inputs = [{ input, ...table.about, header: Boolean(grid.rowNames), columns: [] }];
  return {
    models,
    labels,
    reading: { kind: 'matrix', inputs, rowsRead: size, rowsUsed: size, axes, positive },
  };
}
