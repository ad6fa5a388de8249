// The command's output in each format.
import { printable } from '../errors.js';
import { formatReport } from '../format/report.js';
import { csvTable, latexTable, markdownTable } from '../format/tables.js';
import { alignRight, displayWidth, formatCount, formatScore } from '../format/text.js';

/** @import { ConfusionMatrix } from '../count/confusion-matrix.js' */
/** @import { Table } from '../format/tables.js' */
/** @import { Label } from '../types.js' */
/** @import { Analysis } from './analysis.js' */

/** @typedef {{ format: 'text' | 'json' | 'markdown' | 'csv' | 'latex', digits: number }} Style */

const MOST_MATRIX_CLASSES = 20;
const WIDEST_MATRIX = 160;
const MOST_CONFUSIONS = 15;
const WIDEST_CELL = 60;

/** @param {Label} label */
const nameOf = (label) => (label === null ? '(no prediction)' : String(label));

/** @param {Table} table */
function textTable({ header, groups }) {
  const rows = [header, ...groups.flat()].map((row) => row.map(printable));
  const widths = header.map((_, i) =>
    Math.min(WIDEST_CELL, Math.max(...rows.map((row) => displayWidth(row[i])))),
  );
  return rows
    .map(
      (row) =>
        `${row
          .map((cell, i) => alignRight(cell, widths[i]))
          .join('  ')
          .trimEnd()}\n`,
    )
    .join('');
}

const TABLES = { text: textTable, markdown: markdownTable, latex: latexTable, csv: csvTable };

/**
 * The matrix, or its commonest confusions when it is too large to take in.
 * @param {ConfusionMatrix} matrix
 * @returns {Table}
 */
function matrixTable(matrix) {
  const { labels } = matrix;
  const names = labels.map(nameOf);
  if (
    labels.length <= MOST_MATRIX_CLASSES &&
    (labels.length < 4 || names.join('  ').length <= WIDEST_MATRIX)
  ) {
    const rows = matrix.toArray().map((row, i) => [names[i], ...row.map(formatCount)]);
    return {
      header: ['true \\ predicted', ...names],
      groups: [rows.filter((_, i) => labels[i] !== null)],
    };
  }
  /** @type {number[][]} */
  const commonest = [];
  for (const cell of matrix.toJSON().cells) {
    if (cell[0] === cell[1] || cell[2] <= commonest[MOST_CONFUSIONS - 1]?.[2]) continue;
    commonest.splice(commonest.findLastIndex((other) => other[2] >= cell[2]) + 1, 0, cell);
    commonest.splice(MOST_CONFUSIONS);
  }
  const rows = commonest.map(([t, p, count]) => [names[t], names[p], formatCount(count)]);
  return { header: ['commonest confusions: true', 'predicted', 'rows'], groups: [rows] };
}

/**
 * The single figures, with their intervals.
 * @param {Analysis['models'][number]} model
 * @param {Label | undefined} positive
 * @param {number} digits
 * @returns {Table}
 */
function figureTable({ report, intervals, scores = [] }, positive, digits) {
  /** @type {(name: string, value?: number, interval?: { low: number, high: number }) => string[][]} */
  const row = (name, value, interval) => {
    if (value === undefined) return [];
    const ends = interval
      ? [interval.low, interval.high].map((end) => formatScore(end, digits))
      : [];
    return [[name, formatScore(value, digits), ...(intervals ? [ends.join(' to ')] : [])]];
  };
  const own =
    report.classes.length <= 2 ? report.classes.find(({ label }) => label === positive) : undefined;
  const rows = [
    row(`precision of ${positive}`, own?.precision, intervals?.precision),
    row(`recall of ${positive}`, own?.recall, intervals?.recall),
    row(`F1 of ${positive}`, own?.f1, intervals?.f1),
    row(report.samples ? 'subset accuracy' : 'accuracy', report.accuracy, intervals?.accuracy),
    row('macro F1', report.macro.f1, intervals?.macroF1),
    row('weighted F1', report.weighted.f1, intervals?.weightedF1),
    row('F1 of macro averages', report.f1OfMacroAverages),
    row('Hamming loss', report.samples && report.hammingLoss),
    row('balanced accuracy', report.balancedAccuracy),
    row('MCC', report.mcc),
    row('kappa', report.kappa),
    ...scores.flatMap(({ label, rocAuc, averagePrecision, bestThreshold: best }) => {
      const of = label === undefined ? '(macro)' : `of ${label}`;
      return [
        row(`ROC AUC ${of}`, rocAuc),
        row(`average precision ${of}`, averagePrecision),
        row(`best F1 ${of}, at threshold ${best?.threshold}`, best?.fscore),
      ];
    }),
  ];
  return {
    header: ['figure', 'value', ...(intervals ? ['95% interval'] : [])],
    groups: [rows.flat()],
  };
}

/**
 * @param {Analysis['comparisons']} comparisons
 * @param {number} digits
 * @returns {Table}
 */
function comparisonTable(comparisons, digits) {
  const rows = comparisons.map(
    ({ modelA, modelB, verdict, difference, low, high, pValue, metric }) => [
      `${modelB} - ${modelA}`,
      metric === 'accuracy' ? metric : verdict.details.average === 'macro' ? 'macro F1' : 'F1',
      formatScore(difference, digits),
      `${formatScore(low, digits)} to ${formatScore(high, digits)}`,
      pValue < 0.0001 ? '< 0.0001' : formatScore(pValue, 4),
      { 'a-better': `${modelA} is better`, 'b-better': `${modelB} is better` }[verdict.code] ??
        verdict.code.replaceAll('-', ' '),
    ],
  );
  return {
    header: ['comparison', 'figure', 'difference', '95% interval', 'p', 'verdict'],
    groups: [rows],
  };
}

/** @param {Analysis['reading']} reading */
function describe({ kind, inputs, rowsRead, rowsUsed, axes }) {
  const forms = [...new Set(inputs.map(({ form }) => form))].join(' and ');
  if (kind === 'matrix') return `Read a matrix (${forms}), ${axes?.replaceAll('-', ' ')}.`;
  const columns = inputs.flatMap((input) =>
    input.header || input.columns.length > 1 ? input.columns : [],
  );
  const roles = ['true', 'pred', 'score', 'count', 'weight', 'id'].flatMap((role) => {
    const names = [
      ...new Set(
        columns
          .filter((one) => one.role === role)
          .map(({ name, position }) => name || `column ${position}`),
      ),
    ];
    return names.length === 0
      ? []
      : `; ${role}: ${names.length > 4 ? `${names.length} columns` : names.join(', ')}`;
  });
  const used = rowsUsed === rowsRead ? '' : `, used ${rowsUsed}`;
  return printable(
    `Read ${rowsRead} row${rowsRead === 1 ? '' : 's'} (${forms})${used}${roles.join('')}.`,
  );
}

/** @type {(key: string, value: unknown) => unknown} */
const bigintsAsText = (_, value) => (typeof value === 'bigint' ? String(value) : value);

/**
 * @param {Analysis} analysis
 * @param {Style} style
 * @returns {{ output: string, remarks: string }} For standard output and standard error.
 */
export function render(analysis, { format, digits }) {
  if (format === 'json') return { output: `${toJSON(analysis)}\n`, remarks: '' };
  const { models, comparisons, notes, reading } = analysis;
  const isSeveral = models.length > 1;
  // A CSV file holds one table, so the other figures go with the notes.
  const write = TABLES[format === 'csv' ? 'text' : format];
  const blocks = models.flatMap((model) => [
    ...(isSeveral
      ? [
          format === 'text' || format === 'csv'
            ? `== ${printable(model.name)} ==\n`
            : write({ header: [model.name], groups: [] }),
        ]
      : []),
    ...(model.matrix && format !== 'csv' ? [write(matrixTable(model.matrix))] : []),
    ...(format === 'csv' ? [] : [formatReport(model.report, { format, digits })]),
    write(figureTable(model, reading.positive, digits)),
  ]);
  if (comparisons.length > 0) blocks.push(write(comparisonTable(comparisons, digits)));

  const all = [
    ...notes,
    ...comparisons.flatMap((comparison) => comparison.notes),
    ...models.flatMap(({ name, report }) =>
      report.notes.map((note) =>
        isSeveral ? { ...note, message: `${name}: ${note.message}` } : note,
      ),
    ),
  ];
  const lines = new Set(all.map(({ code, message }) => `Note: ${printable(message)} [${code}]\n`));
  const remarks = [`${describe(reading)}\n`, ...lines].join('');
  if (format !== 'csv') return { output: blocks.join('\n'), remarks };
  return { output: csvOf(models, digits), remarks: [...blocks, remarks].join('\n') };
}

/**
 * JSON.stringify is several times slower with a replacer, which a matrix's cells do not need.
 * @param {Analysis} analysis
 */
function toJSON({ models, ...rest }) {
  const texts = models.map(
    ({ name, matrix, ...more }) =>
      `{"name":${JSON.stringify(name)},"matrix":${JSON.stringify(matrix)},${JSON.stringify(more, bigintsAsText).slice(1)}`,
  );
  return `{"models":[${texts.join(',')}],${JSON.stringify(rest, bigintsAsText).slice(1)}`;
}

/**
 * Several models share one table, which then starts with a column of their names.
 * @param {Analysis['models']} models
 * @param {number} digits
 */
function csvOf(models, digits) {
  const reports = models.map(({ report }) => formatReport(report, { format: 'csv', digits }));
  if (models.length === 1) return reports[0];
  const rows = reports.flatMap((report, i) => {
    const name = csvTable({ header: [models[i].name], groups: [] }).trimEnd();
    return report
      .trimEnd()
      .split('\n')
      .slice(1)
      .map((row) => `${name},${row}\n`);
  });
  return `model,${reports[0].split('\n', 1)[0]}\n${rows.join('')}`;
}
