import { reportOfEntities } from '../entities/report.js';
import { classificationReport, reportOfOutcomes } from '../metrics/report.js';
import { readDataset } from './read-dataset.js';

/** @import { CountedModel, CountedSets } from './types.js' */

/** @typedef {import('./types.js').Column} Column */
/** @typedef {import('./types.js').Model} Model */
/** @typedef {import('./types.js').Progress} Progress */
/** @typedef {import('./types.js').Reading} Reading */
/** @typedef {import('./types.js').ReadOptions} ReadOptions */
/** @typedef {import('./types.js').ReadResult} ReadResult */
/** @typedef {import('./types.js').Rows} Rows */
/** @typedef {import('./types.js').Scores} Scores */
/** @typedef {import('./types.js').Source} Source */
/** @typedef {import('./types.js').Sources} Sources */

/**
 * Reads labels as people paste or save them: lists, printouts, tables, JSON, `.npy`, workbooks or a
 * finished matrix. What it guessed or left out is in `notes`; what is ambiguous is refused with an
 * `F1Error` that names the option to set.
 *
 * @example
 * import { read } from 'f1-metrics/read';
 * const { models } = await read('y_true,y_pred\ncat,cat\ndog,cat\n');
 * models[0].report.accuracy; // 0.5
 * @param {Sources} sources One source with both sides, or `{ yTrue, yPred }`.
 * @param {ReadOptions} [options]
 * @returns {Promise<ReadResult>}
 */
export async function read(sources, options) {
  const { models, notes, reading, rows } = await readDataset(sources, options);
  return { models: models.map(withReport), notes, reading, ...(rows && { rows }) };
}

/** @type {(model: CountedModel) => Model} */
function withReport({ name, matrix, sets, entities, outcomes }) {
  if (matrix && entities) return { name, matrix, report: reportOfEntities(matrix, entities) };
  if (outcomes) return { name, matrix, report: reportOfOutcomes(outcomes) };
  if (matrix) return { name, matrix, report: matrix.report() };
  const { yTrue, yPred, ...options } = /** @type {CountedSets} */ (sets);
  return { name, matrix, report: classificationReport(yTrue, yPred, options) };
}
