import type { MultilabelReport, Report } from '../types.js';
/**
 * A report as a table: a row for each class, then accuracy and the averages.
 * Text has the layout of scikit-learn's `classification_report`, aligned for Chinese labels too.
 *
 * @example
 * formatReport(classificationReport([0, 1], [0, 1]), { format: 'csv' }).split('\n')[1]; // '0,1.00,1.00,1.00,1'
 * @param {Report | MultilabelReport} report From `classificationReport` or a matrix's `report()`.
 * @param {{ format?: 'text' | 'markdown' | 'csv' | 'latex', digits?: number }} [options]
 *   `format` defaults to `'text'`, and `digits`, the decimal places, to 2.
 * @returns {string}
 */
export declare function formatReport(report: Report | MultilabelReport, options?: {
    format?: 'text' | 'markdown' | 'csv' | 'latex';
    digits?: number;
}): string;
