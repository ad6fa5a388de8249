// A finished matrix, as a dataset.

import { CellLog } from '../../count/cell-log.js';
import { clean } from '../cells.js';
import { withoutColumns } from '../describe.js';
import { MISSING } from '../matrix/cells.js';
import { classify } from '../meaning/classify.js';
import { buildModels } from '../meaning/models.js';
import { fault, note } from '../messages.js';
import { sum } from '../sums.js';

/** @import { Matrix } from '../matrix/find.js' */
/** @import { DataFrame } from '../readings/offer.js' */
/** @import { Context, BareDataset } from '../stages.js' */
/** @import { CountedModel } from '../types.js' */

/**
 * @param {Matrix} matrix
 * @param {DataFrame} table
 * @param {Context} context
 * @returns {BareDataset}
 */
export function readMatrix(matrix, { grid, layout: { input } }, context) {
  const { notes } = context;
  const options = { ...context.options, positive: context.options.positive ?? matrix.positive };
  const size = matrix.counts.length;
  const listed = options.labels?.map(clean);
  if (!matrix.rowNames && listed && listed.length !== size) {
    throw fault('bad-matrix', { reason: 'labels', found: listed.length, expected: size });
  }
  const numbered = listed ?? matrix.counts.map((_, i) => String(i));
  const { rowNames = numbered, columnNames = numbered } = matrix;
  const stated = (grid.about.form === 'outcomes' ? undefined : options.matrix) ?? matrix.axes;
  const axes = stated ?? 'truth-in-rows';
  const byRow = { names: rowNames, counts: matrix.counts };
  const byColumn = {
    names: columnNames,
    counts: columnNames.map((_, j) => matrix.counts.map((row) => row[j])),
  };
  const sides = axes === 'truth-in-rows' ? [byRow, byColumn] : [byColumn, byRow];

  const log = new CellLog();
  for (const [i, row] of sides[0].counts.entries()) {
    for (let j = 0; j < row.length; j++) if (row[j] > 0) log.add(i, j, row[j]);
  }
  const pairs = log.cells;
  const texts = sides.map(({ names }) => names.map((name) => (name === MISSING ? '' : name)));
  const { classes, truth, predicted } = classify(texts, [pairs], texts[0], context);
  const always = [...truth, ...predicted[0]].flatMap((name) => name ?? []);
  const coded = {
    classes,
    truth,
    always,
    models: [{ name: 'model', pairs, weights: pairs, classes: predicted[0] }],
  };
  const { models, labels, positive } = buildModels(coded, false, { ...context, options });

  const isBareBinary = size === 2 && !matrix.rowNames && !listed && options.positive === undefined;
  if (!stated)
    notes.push(
      note('guessed-axes', {
        input,
        ...(isBareBinary ? bothLayouts(models[0]) : { reason: 'square' }),
      }),
    );
  for (const [i, side] of ['true', 'predicted'].entries()) {
    const total = commonSum(sides[i].counts);
    if (total && size > 1) notes.push(note('normalized-matrix', { side, total, input }));
  }
  if (matrix.totals)
    notes.push(note('skipped-rows', { reason: 'totals', rows: 1, value: matrix.totals, input }));
  notes.push(...grid.notes);
  const inputs = [withoutColumns(input, grid.about, Boolean(matrix.rowNames))];
  return {
    models,
    labels,
    reading: { kind: 'matrix', inputs, rowsRead: size, rowsUsed: size, axes, positive },
  };
}

/**
 * scikit-learn and most textbooks put TP in opposite corners.
 * @param {CountedModel} model
 */
function bothLayouts({ matrix }) {
  const [other, last = other] = matrix?.report().classes ?? [];
  return { reason: 'binary', tp: last.tp, f1: last.f1, otherTp: other.tp, otherF1: other.f1 };
}

/**
 * Shares of each row or column, which a heat map often shows, have lost the classes' sizes.
 * @param {number[][]} counts
 */
function commonSum(counts) {
  const sums = counts.map(sum);
  const isShares = counts.some((row) => !row.every(Number.isInteger));
  return isShares
    ? [1, 100].find((total) => sums.every((one) => Math.abs(one / total - 1) < 0.025))
    : undefined;
}
