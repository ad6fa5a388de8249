// The scores of counted entities.
import { toLabelList } from '../input/labels.js';
import { checkZeroDivision } from '../input/options.js';

/** @import { ConfusionMatrix } from '../count/confusion-matrix.js' */
/** @import { ReportOptions } from '../metrics/report.js' */
/** @import { EntityFacts, EntityReport, EntityScores } from './types.js' */

/** The other notes of a report are about true negatives, or about "none" as if it were a type. */
const FITTING_NOTES = ['predicted-only', 'undefined-precision', 'undefined-recall', 'undefined-f1'];

/**
 * @param {ConfusionMatrix} matrix With a class for each type, and then one for "none".
 * @param {EntityFacts} facts
 * @param {ReportOptions} [options]
 * @returns {EntityReport}
 */
export function reportOfEntities(matrix, facts, options = {}) {
  const types = matrix.labels.slice(0, -1);
  if (types.length === 0) return { ...facts, ...withoutEntities(options) };
  const labels = options.labels == null ? types : toLabelList(options.labels);
  const report = matrix.report({ ...options, labels });
  const { beta, classes, micro, macro, weighted, f1OfMacroAverages, notes } = report;
  return {
    ...facts,
    total: micro.support,
    ...(beta !== undefined && { beta }),
    classes: classes.map((scores) => ({ ...scores, tn: NaN, specificity: NaN })),
    micro,
    macro,
    weighted,
    f1OfMacroAverages,
    notes: notes.filter(({ code }) => FITTING_NOTES.includes(code)),
  };
}

/** @type {(options: ReportOptions) => EntityScores} */
function withoutEntities({ beta, zeroDivision: given }) {
  const zeroDivision = checkZeroDivision(given);
  const averages = () => ({
    precision: zeroDivision,
    recall: zeroDivision,
    f1: zeroDivision,
    iou: zeroDivision,
    support: 0,
    ...(beta !== undefined && { fbeta: zeroDivision }),
  });
  const message = `Neither side has an entity, so every score is 0/0 and counts as ${zeroDivision}.`;
  return {
    total: 0,
    ...(beta !== undefined && { beta }),
    classes: [],
    micro: averages(),
    macro: averages(),
    weighted: averages(),
    f1OfMacroAverages: zeroDivision,
    notes: [{ code: 'no-entities', message, details: { zeroDivision } }],
  };
}
