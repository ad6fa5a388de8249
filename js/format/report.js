import { F1Error, printable, show } from '../errors.js';
import { badOption, checkChoice, checkOptions } from '../input/options.js';
import { latexTable } from './latex.js';
import { csvTable, markdownTable } from './tables.js';
import { displayWidth, formatCount, formatScore, padding } from './text.js';

/** @import { Averages, MultilabelReport, Report } from '../types.js' */
/** @import { EntityReport } from '../entities/types.js' */
/** @import { Table } from './tables.js' */

/** @typedef {Report | MultilabelReport | EntityReport} AnyReport */

const WRITERS = { text: reportText, markdown: markdownTable, csv: csvTable, latex: latexTable };
const MAX_DIGITS = 17;
const NUMBER_WIDTH = 9;
/** A longer label overhangs its row instead of pushing every other row to the right. */
const MAX_NAME_WIDTH = 200;

/**
 * A report as a table: a row for each class, then accuracy and the averages.
 * Text has the layout of scikit-learn's `classification_report`, aligned for Chinese labels too.
 *
 * @example
 * formatReport(classificationReport([0, 1], [0, 1]), { format: 'csv' }).split('\n')[1]; // '0,1.00,1.00,1.00,1'
 * @param {AnyReport} report From `classificationReport`, `entityReport` or a matrix's `report()`.
 * @param {{ format?: 'text' | 'markdown' | 'csv' | 'latex', digits?: number }} [options]
 *   `format` defaults to `'text'`, and `digits`, the decimal places, to 2.
 * @returns {string}
 */
export function formatReport(report, options) {
  const { format = 'text', digits = 2 } = checkOptions(options, ['format', 'digits']);
  checkChoice('format', format, Object.keys(WRITERS));
  checkDigits(digits);
  if (!isReport(report)) {
    throw new F1Error(
      'bad-input',
      `report is ${show(report)} and no report. Give what classificationReport() or a matrix's report() returned.`,
    );
  }
  return WRITERS[format](reportTable(report, digits));
}

/** @param {number} digits */
export function checkDigits(digits) {
  if (Number.isInteger(digits) && digits >= 0 && digits <= MAX_DIGITS) return;
  throw badOption('digits', digits, `a whole number from 0 to ${MAX_DIGITS}`);
}

/**
 * `null` is NaN after a trip through JSON.
 * @param {unknown} value
 */
const isScore = (value) => typeof value === 'number' || value === null;

/** @param {Averages} row */
const isRow = (row) =>
  typeof row?.support === 'number' && [row.precision, row.recall, row.f1].every(isScore);

/**
 * Checks the fields that the table shows, since a report may have been stored or edited.
 * @param {AnyReport} report
 */
export function isReport(report) {
  if (!Array.isArray(report?.classes)) return false;
  const { classes, micro, macro, weighted, samples, accuracy, total } = report;
  return (
    [...classes, micro, macro, weighted, samples || micro].every(isRow) &&
    classes.every(({ label }) => Object(label) !== label) &&
    (isScore(accuracy) || 'mistakes' in report) &&
    typeof total === 'number'
  );
}

/**
 * @param {AnyReport} report
 * @param {number} digits
 * @param {number} [beta] Shows the report's F-beta in the place of F1.
 * @returns {Table}
 */
export function reportTable(report, digits, beta) {
  const isMask = 'masks' in report;
  /** @type {<T>(cell: T) => T[]} */
  const ifMask = (cell) => (isMask ? [cell] : []);
  /** @type {(name: unknown, scores: Averages) => string[]} */
  const row = (name, { precision, recall, f1, fbeta = NaN, iou = NaN, support }) => [
    String(name),
    ...[precision, recall, beta === undefined ? f1 : fbeta, ...ifMask(iou)].map((score) =>
      formatScore(score, digits),
    ),
    formatCount(support),
  ];
  const f = isMask && beta === undefined ? 'Dice' : `f${beta ?? 1}-score`;
  const accuracy = ['', '', formatScore(report.accuracy ?? NaN, digits), ...ifMask('')];
  return {
    header: ['class', 'precision', 'recall', f, ...ifMask('IoU'), 'support'],
    groups: [
      report.classes.map((one) => row(one.label, one)),
      [
        report.microIsAccuracy
          ? ['accuracy', ...accuracy, formatCount(report.total)]
          : row('micro avg', report.micro),
        row('macro avg', report.macro),
        row('weighted avg', report.weighted),
        ...(report.samples ? [row('samples avg', report.samples)] : []),
      ],
    ],
  };
}

/**
 * @param {Table} table
 * @param {(text: string) => number} [widthOf]
 */
export function reportText({ header, groups }, widthOf = displayWidth) {
  const blocks = [[['', ...header.slice(1)]], ...groups].map((rows) =>
    rows.map((row) => row.map(printable)),
  );
  const widths = header.map(() => NUMBER_WIDTH);
  for (const row of blocks.flat()) {
    for (const [column, cell] of row.entries()) {
      widths[column] = Math.min(Math.max(widths[column], widthOf(cell)), MAX_NAME_WIDTH);
    }
  }
  /** @param {string[]} row */
  const line = (row) => {
    const [name, ...numbers] = row.map(
      (cell, column) => padding(widths[column] - widthOf(cell)) + cell,
    );
    return `${name}  ${numbers.join(' ')}\n`;
  };
  return blocks.map((rows) => rows.map(line).join('')).join('\n');
}
