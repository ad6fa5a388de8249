import { toLabelList } from './input/labels.js';
import { badOption, checkBeta, checkOptions, checkZeroDivision } from './input/options.js';
import { reportNotes } from './report-notes.js';
import { outcomesFor, tally } from './tally.js';
import {
  accuracy,
  averageScore,
  balancedAccuracy,
  classScores,
  f1OfMacroAverages,
  kappa,
  matthews,
  OUTCOME_LENGTH,
  supports,
  totalSupport,
} from './wasm/metrics.js';

/** @import { Tally } from './tally.js' */
/** @import { Averages, ClassReport, Label, LabelInput, Labels, Report, Weights } from './types.js' */
/** @import { Outcomes } from './wasm/metrics.js' */

/**
 * @typedef {object} ReportOptions
 * @property {ArrayLike<LabelInput | null>} [labels] The classes to list and average, in order.
 *   Accuracy, MCC and kappa always take every row.
 * @property {number} [zeroDivision] The value of 0/0: 0 (the default), 1, or NaN, which also takes
 *   the class out of macro and weighted averages.
 * @property {number} [beta] Adds `fbeta`, with this beta, to each class and average.
 */

/**
 * Every score at once: per class, micro, macro and weighted, with notes on what was undefined.
 * `formatReport` turns it into text.
 *
 * @example
 * classificationReport(['cat', 'dog', 'dog'], ['cat', 'cat', 'dog']).macro.recall; // 0.75
 * @param {Labels} yTrue The true label of each row.
 * @param {Labels} yPred The predicted label of each row.
 * @param {ReportOptions & { sampleWeight?: Weights }} [options]
 * @returns {Report}
 */
export function classificationReport(yTrue, yPred, options) {
  const given = checkOptions(options, ['labels', 'sampleWeight', 'zeroDivision', 'beta']);
  return buildReport(tally(yTrue, yPred, given), given);
}

/**
 * @param {Pick<Tally, 'labels' | 'outcomes'>} counted
 * @param {ReportOptions} options
 * @returns {Report}
 */
export function buildReport(counted, options) {
  const zeroDivision = checkZeroDivision(options.zeroDivision);
  const beta = options.beta == null ? undefined : checkBeta(options.beta);
  const listed =
    options.labels == null ? counted.labels : toLabelList(options.labels, { allowNull: true });
  const labels = listed.filter((label) => label !== null);
  if (labels.length === 0) throw badOption('labels', null, 'at least one class');
  const takesAll = listed === counted.labels && labels.length === listed.length;
  const outcomes = takesAll ? counted.outcomes : outcomesFor(counted, labels);
  const averaged = new Set(takesAll ? [] : /** @type {Label[]} */ (labels));
  const leftOut = takesAll ? [] : counted.labels.filter((label) => !averaged.has(label));

  /** @type {(average: 'micro' | 'macro' | 'weighted') => Averages} */
  const averages = (average) => ({
    precision: averageScore(outcomes, 'precision', average, { zeroDivision }),
    recall: averageScore(outcomes, 'recall', average, { zeroDivision }),
    f1: averageScore(outcomes, 'fbeta', average, { zeroDivision }),
    support: totalSupport(outcomes),
    ...(beta !== undefined && {
      fbeta: averageScore(outcomes, 'fbeta', average, { beta, zeroDivision }),
    }),
  });
  const classes = classReports(labels, outcomes, zeroDivision);
  if (beta !== undefined) {
    const scores = classScores(outcomes, 'fbeta', { beta, zeroDivision });
    for (const [i, one] of classes.entries()) one.fbeta = scores[i];
  }
  return {
    ...(beta !== undefined && { beta }),
    total: totalSupport(counted.outcomes),
    accuracy: accuracy(counted.outcomes),
    balancedAccuracy: balancedAccuracy(counted.outcomes, false),
    mcc: matthews(counted.outcomes, 0),
    kappa: kappa(counted.outcomes),
    classes,
    micro: averages('micro'),
    macro: averages('macro'),
    weighted: averages('weighted'),
    f1OfMacroAverages: f1OfMacroAverages(outcomes, zeroDivision),
    microIsAccuracy: leftOut.length === 0,
    notes: reportNotes({ counted, classes, outcomes, leftOut, zeroDivision }),
  };
}

/**
 * @param {Label[]} labels
 * @param {Outcomes} outcomes
 * @param {number} zeroDivision
 * @returns {ClassReport[]}
 */
function classReports(labels, outcomes, zeroDivision) {
  const support = supports(outcomes);
  const precision = classScores(outcomes, 'precision', { zeroDivision });
  const recall = classScores(outcomes, 'recall', { zeroDivision });
  const specificity = classScores(outcomes, 'specificity', { zeroDivision });
  const f1 = classScores(outcomes, 'fbeta', { zeroDivision });
  return labels.map((label, i) => ({
    label,
    tp: outcomes[i * OUTCOME_LENGTH],
    fp: outcomes[i * OUTCOME_LENGTH + 1],
    fn: outcomes[i * OUTCOME_LENGTH + 2],
    tn: outcomes[i * OUTCOME_LENGTH + 3],
    support: support[i],
    precision: precision[i],
    recall: recall[i],
    specificity: specificity[i],
    f1: f1[i],
  }));
}
