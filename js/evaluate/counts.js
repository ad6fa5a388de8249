// Reports of a model's counts, whether those are a matrix or pairs of label sets.
import { reportOfEntities } from '../entities/report.js';
import { classificationReport, reportOfOutcomes } from '../metrics/report.js';
import { memo } from './memo.js';

/** @import { CountedSets } from '../read/types.js' */
/** @import { Label } from '../types.js' */
/** @import { AnyReport, Counts, Settings } from './types.js' */

/**
 * @param {Counts} counts
 * @param {Pick<Settings, 'beta' | 'zeroDivision'>} settings
 * @param {Label[]} [labels] Default: every class.
 * @returns {AnyReport}
 */
export function reportOf(counts, { beta, zeroDivision }, labels) {
  const options = { beta, zeroDivision, ...(labels && { labels }) };
  const work = () => {
    const { matrix, entities, masks, outcomes } = counts;
    if (outcomes) return reportOfOutcomes(outcomes, options);
    if (matrix && entities) return reportOfEntities(matrix, entities, options);
    if (matrix) return { ...matrix.report(options), ...(masks && { masks }) };
    const { yTrue, yPred, ...ofSets } = /** @type {CountedSets} */ (counts.sets);
    return classificationReport(yTrue, yPred, { ...ofSets, ...options });
  };
  return labels ? work() : memo(counts, 'report', [beta, zeroDivision], work);
}

/**
 * The classes that some row truly has.
 * @param {AnyReport} report
 */
export const classesInTruth = ({ classes }) =>
  classes.filter(({ support }) => support > 0).map(({ label }) => label);
