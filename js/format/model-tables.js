// The tables of one model.
import { figureName } from '../evaluate/names.js';
import { compareNaturally, showLabel } from './labels.js';
import { Grid } from './matrix/grid.js';
import { packStored } from './matrix/packed.js';
import { reportTable } from './report.js';
import { formatCount, formatInterval, formatScore } from './text.js';

/** @import { ModelEvaluation } from '../evaluate/types.js' */
/** @import { Label, MatrixJSON } from '../types.js' */
/** @import { Style } from './style.js' */
/** @import { Table } from './tables.js' */

const MOST_MATRIX_CLASSES = 20;
const WIDEST_MATRIX = 160;
const MOST_CONFUSIONS = 15;
/** A page of LaTeX has room for few columns. */
const MOST_LATEX_CLASSES = 8;

/**
 * The matrix, or its commonest confusions when it is too large to take in.
 * @param {MatrixJSON} matrix
 * @param {Style} style
 * @returns {Table[]} None for a large matrix with no mistake.
 */
export function matrixTables(matrix, { format, order }) {
  const grid = new Grid(packStored(matrix), { order });
  /** @param {Label} label */
  const nameOf = (label) => showLabel(label, 'en');
  const { length } = grid.labels;
  const most = format === 'latex' ? MOST_LATEX_CLASSES : MOST_MATRIX_CLASSES;
  if (length < 4 || (length <= most && grid.labels.join('  ').length <= WIDEST_MATRIX)) {
    const rows = grid
      .table('all')
      .map((cells) => [nameOf(cells[0].truth), ...cells.map(({ count }) => formatCount(count))]);
    return [{ header: ['true \\ predicted', ...grid.labels.map(nameOf)], groups: [rows] }];
  }
  const rows = grid
    .confusions(MOST_CONFUSIONS)
    .map(({ truth, predicted, count }) => [nameOf(truth), nameOf(predicted), formatCount(count)]);
  const header = ['commonest confusions: true', 'predicted', 'rows'];
  return rows.length > 0 ? [{ header, groups: [rows], words: [0, 1] }] : [];
}

/**
 * The report, with the macro average over the true classes where that is another number.
 * @param {ModelEvaluation} model
 * @param {Style} style
 */
export function classTable({ report, trueClasses, figures }, { digits, order }) {
  const classes = [...report.classes];
  if (order !== 'given') classes.sort((a, b) => compareNaturally(a.label, b.label));
  if (order === 'size') classes.sort((a, b) => b.support - a.support);
  const table = reportTable({ ...report, classes }, digits, report.beta);
  const figure = figures.find(({ id }) => id === 'trueClassesF1');
  if (!figure) return table;
  const scores = [trueClasses.precision, trueClasses.recall, figure.value];
  if ('masks' in report) scores.push(trueClasses.iou);
  const row = scores.map((score) => formatScore(score, digits));
  table.groups[1].splice(2, 0, [
    'macro avg (true classes)',
    ...row,
    formatCount(report.macro.support),
  ]);
  return table;
}

/**
 * @param {ModelEvaluation} model
 * @param {Style} style
 * @returns {Table}
 */
export function figureTable({ figures }, { digits }) {
  const width = figures.some(({ low }) => low != null) ? 3 : 2;
  const rows = figures.map((figure) =>
    [figureName(figure), formatScore(figure.value, digits), formatInterval(figure, digits)].slice(
      0,
      width,
    ),
  );
  return {
    header: ['figure', 'value', '95% interval'].slice(0, width),
    groups: [rows],
    plotted: figures,
  };
}
