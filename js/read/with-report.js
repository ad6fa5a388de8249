import { reportOfEntities } from '../entities/report.js';
import { classificationReport, reportOfOutcomes } from '../metrics/report.js';

/** @import { CountedModel, CountedSets, Model } from './types.js' */

/**
 * @param {CountedModel} model
 * @returns {Model}
 */
export function withReport({ name, matrix, sets, entities, outcomes }) {
  if (matrix && entities) return { name, matrix, report: reportOfEntities(matrix, entities) };
  if (outcomes) return { name, matrix, report: reportOfOutcomes(outcomes) };
  if (matrix) return { name, matrix, report: matrix.report() };
  const { yTrue, yPred, ...options } = /** @type {CountedSets} */ (sets);
  return { name, matrix, report: classificationReport(yTrue, yPred, options) };
}
