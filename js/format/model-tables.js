// The tables of one model.
import { figureName } from '../evaluate/names.js';
import { reportTable } from './report.js';
import { formatCount, formatInterval, formatScore } from './text.js';

/** @import { ModelEvaluation } from '../evaluate/types.js' */
/** @import { Label, MatrixJSON } from '../types.js' */
/** @import { Style } from './style.js' */
/** @import { Table } from './tables.js' */

const MOST_MATRIX_CLASSES = 20;
const WIDEST_MATRIX = 160;
const MOST_CONFUSIONS = 15;

/** @param {Label} label */
const nameOf = (label) => (label === null ? '(no prediction)' : String(label));

/**
 * The matrix, or its commonest confusions when it is too large to take in.
 * @param {MatrixJSON} matrix
 * @returns {Table}
 */
export function matrixTable({ labels, cells }) {
  const names = labels.map(nameOf);
  if (
    labels.length <= MOST_MATRIX_CLASSES &&
    (labels.length < 4 || names.join('  ').length <= WIDEST_MATRIX)
  ) {
    const rows = names.map((name) => [name, ...names.map(() => '0')]);
    for (const [t, p, count] of cells) rows[t][p + 1] = formatCount(count);
    return {
      header: ['true \\ predicted', ...names],
      groups: [rows.filter((_, i) => labels[i] !== null)],
    };
  }
  const commonest = cells
    .filter(([t, p]) => t !== p)
    .sort((a, b) => b[2] - a[2])
    .slice(0, MOST_CONFUSIONS);
  const rows = commonest.map(([t, p, count]) => [names[t], names[p], formatCount(count)]);
  return {
    header: ['commonest confusions: true', 'predicted', 'rows'],
    groups: [rows],
    words: [0, 1],
  };
}

/**
 * The report, with the macro average over the true classes where that is another number.
 * @param {ModelEvaluation} model
 * @param {Style} style
 */
export function classTable({ report, trueClasses, figures }, { digits }) {
  const table = reportTable(report, digits, report.beta);
  const figure = figures.find(({ id }) => id === 'trueClassesF1');
  if (!figure) return table;
  const scores = [trueClasses.precision, trueClasses.recall, figure.value];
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
  return { header: ['figure', 'value', '95% interval'].slice(0, width), groups: [rows] };
}
