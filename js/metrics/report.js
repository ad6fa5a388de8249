import { outcomesFor } from '../count/class-lists.js';
import { tallyEitherKind } from '../count/multilabel.js';
import { ROW_OPTIONS } from '../count/tally.js';
import { toLabelList } from '../input/labels.js';
import { badOption, checkBeta, checkOptions, checkZeroDivision } from '../input/options.js';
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
} from '../wasm/metrics.js';
import { multilabelNotes, reportNotes } from './report-notes.js';

/** @import { MultilabelTally } from '../count/multilabel.js' */
/** @import { Tally } from '../count/tally.js' */
/** @import { Averages, ClassReport, Label, LabelInput, LabelSets, Labels, MultilabelReport, Report, RowOptions } from '../types.js' */
/** @import { Outcomes } from '../wasm/metrics.js' */

/**
 * @typedef {object} ReportOptions
 * @property {ArrayLike<LabelInput | null>} [labels] The classes to list and average, in order.
 *   Accuracy, MCC and kappa always take every row.
 * @property {number} [zeroDivision] The value of 0/0: 0 (the default), 1, or NaN, which also takes
 *   the class out of macro and weighted averages.
 * @property {number} [beta] Adds `fbeta`, with this beta, to each class and average.
 */

/**
 * Rows that are lists may be multi-label, or one label each.
 * @template T
 * @typedef {[T] extends [ArrayLike<LabelInput>] ? Report
 *   : [T] extends [ArrayLike<ReadonlySet<LabelInput>>] ? MultilabelReport : Report | MultilabelReport} ReportOf
 */

/**
 * Every score at once: per class, micro, macro and weighted, with notes on what was undefined.
 * `formatReport` turns it into text. Multi-label data also gets the `samples` average.
 *
 * @example
 * classificationReport(['cat', 'dog', 'dog'], ['cat', 'cat', 'dog']).macro.recall; // 0.75
 * @template {Labels | LabelSets} T
 * @param {T} yTrue The true label, or labels, of each row.
 * @param {Labels | LabelSets} yPred The predicted label, or labels, of each row.
 * @param {ReportOptions & RowOptions} [options]
 * @returns {ReportOf<T>}
 */
export function classificationReport(yTrue, yPred, options) {
  const given = checkOptions(options, ['labels', 'zeroDivision', 'beta', ...ROW_OPTIONS]);
  const { sampleWeight, ignore, flatten } = given;
  const { beta, zeroDivision } = checkSettings(given);
  const listed = given.labels == null ? undefined : toLabelList(given.labels, { allowNull: true });
  const counting = { sampleWeight, ignore, flatten, beta, zeroDivision, listed, scoresRows: true };
  const counted = tallyEitherKind(yTrue, yPred, counting);
  const report =
    'samples' in counted ? multilabelReport(counted, given) : buildReport(counted, given);
  return /** @type {ReportOf<T>} */ (report);
}

/** @param {ReportOptions} options */
function checkSettings({ beta, zeroDivision }) {
  return {
    beta: beta == null ? undefined : checkBeta(beta),
    zeroDivision: checkZeroDivision(zeroDivision),
  };
}

/**
 * @param {Pick<Tally, 'labels' | 'outcomes'>} counted
 * @param {ReportOptions} options
 * @returns {Report}
 */
export function buildReport(counted, options) {
  const { scores, facts } = scoreClasses(counted, options);
  return {
    total: totalSupport(counted.outcomes),
    accuracy: accuracy(counted.outcomes),
    balancedAccuracy: balancedAccuracy(counted.outcomes, false),
    mcc: matthews(counted.outcomes, 0),
    kappa: kappa(counted.outcomes),
    ...scores,
    microIsAccuracy: facts.leftOut.length === 0,
    notes: reportNotes(facts),
  };
}

/** @typedef {Pick<Tally, 'labels' | 'outcomes'> & { isSingleLabel: boolean }} GivenOutcomes */

/**
 * The report of outcomes that were given class by class. Unless they add up as those of one label a
 * row do, nothing can be said of whole rows.
 * @type {(given: GivenOutcomes, options?: ReportOptions) => Report}
 */
export function reportOfOutcomes(given, options = {}) {
  const report = buildReport(given, options);
  if (given.isSingleLabel) return report;
  return {
    ...report,
    accuracy: NaN,
    balancedAccuracy: NaN,
    mcc: NaN,
    kappa: NaN,
    microIsAccuracy: false,
    classes: report.classes.map((one) =>
      Number.isNaN(one.tn) ? { ...one, specificity: NaN } : one,
    ),
    notes: report.notes.filter(({ code }) => !/specificity|mcc|kappa/.test(code)),
  };
}

/**
 * @param {MultilabelTally} counted
 * @param {ReportOptions} options
 * @returns {MultilabelReport}
 */
function multilabelReport(counted, options) {
  const { scores, facts } = scoreClasses(counted, options);
  const { precision, recall, f1, fbeta, jaccard } = counted.samples;
  return {
    total: counted.total,
    accuracy: counted.accuracy,
    hammingLoss: counted.hammingLoss,
    ...scores,
    samples: {
      precision,
      recall,
      f1,
      iou: jaccard,
      support: scores.micro.support,
      ...('beta' in scores && { fbeta }),
    },
    microIsAccuracy: false,
    notes: multilabelNotes(facts, counted.undefinedRows),
  };
}

/**
 * The part of a report that takes each class against the rest.
 * @param {Pick<Tally, 'labels' | 'outcomes'>} counted
 * @param {ReportOptions} options
 */
function scoreClasses(counted, options) {
  const settings = checkSettings(options);
  const { beta, zeroDivision } = settings;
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
    iou: averageScore(outcomes, 'jaccard', average, { zeroDivision }),
    support: totalSupport(outcomes),
    ...(beta !== undefined && { fbeta: averageScore(outcomes, 'fbeta', average, settings) }),
  });
  const classes = classReports(labels, outcomes, zeroDivision);
  if (beta !== undefined) {
    const fbeta = classScores(outcomes, 'fbeta', settings);
    for (const [i, one] of classes.entries()) one.fbeta = fbeta[i];
  }
  const scores = {
    ...(beta !== undefined && { beta }),
    classes,
    micro: averages('micro'),
    macro: averages('macro'),
    weighted: averages('weighted'),
    f1OfMacroAverages: f1OfMacroAverages(outcomes, zeroDivision),
  };
  return { scores, facts: { counted, classes, outcomes, leftOut, zeroDivision } };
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
  const iou = classScores(outcomes, 'jaccard', { zeroDivision });
  return labels.map((label, i) => ({
    label,
    tp: compact(outcomes[i * OUTCOME_LENGTH]),
    fp: compact(outcomes[i * OUTCOME_LENGTH + 1]),
    fn: compact(outcomes[i * OUTCOME_LENGTH + 2]),
    tn: compact(outcomes[i * OUTCOME_LENGTH + 3]),
    support: compact(support[i]),
    precision: precision[i],
    recall: recall[i],
    specificity: specificity[i],
    f1: f1[i],
    iou: iou[i],
  }));
}

/**
 * The same number. Engines hold a small integer inside its object, and any other in a box.
 * @param {number} count
 */
const compact = (count) => ((count | 0) === count ? count | 0 : count);
