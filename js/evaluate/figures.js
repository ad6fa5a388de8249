// Every figure: what it needs, how it is computed, and what to ask for its interval.
// An entry here and its name in names.js put a figure in the import, the command and the page.
import { fbetaOf } from '../metrics/class-scores.js';
import { summariseCurves } from './curves.js';
import { summariseProbabilities, surestMistakes } from './probabilities.js';

/** @import { ConfusionMatrix } from '../count/confusion-matrix.js' */
/** @import { EntityFacts } from '../entities/types.js' */
/** @import { CountedSets, Masks, Rows, Scores } from '../read/types.js' */
/** @import { UnitMetric } from '../stats/units.js' */
/** @import { ClassReport, Label, Note } from '../types.js' */
/** @import { FigureId } from './names.js' */
/** @import { Task } from './task.js' */
/** @import { AnyReport, CurveSummary, Figure, ModelEvaluation } from './types.js' */

/**
 * All that is known of one model. An entry names in `needs` the member that may be absent.
 * @typedef {object} Subject
 * @property {Task} task
 * @property {number} beta
 * @property {AnyReport} report
 * @property {AnyReport} trueReport The report of the classes in the truth.
 * @property {ClassReport} positive
 * @property {ConfusionMatrix} matrix
 * @property {CountedSets} sets
 * @property {Masks} masks
 * @property {EntityFacts} entities
 * @property {ConfusionMatrix} tokens
 * @property {Rows} rows
 * @property {Scores} scores
 * @property {Float64Array} confidences In the predicted class, where there are no `scores`.
 * @property {Int32Array} predictions The model's own among `rows`.
 * @property {Note[]} notes To add to.
 * @property {Partial<ModelEvaluation<unknown>>} details What `DETAILS` gave.
 */

/**
 * The classes that a question is about.
 * @typedef {{ positive?: Label, averaged: Label[], inTruth: Label[] }} Scope
 */

/**
 * A figure in the terms of intervals and tests.
 * @typedef {{ metric: UnitMetric, average?: 'micro' | 'macro' | 'weighted' | 'samples', labels?: Label[] }} Question
 */

/** @typedef {number | Omit<Figure, 'id'> | undefined} Value */

/**
 * @typedef {object} Entry
 * @property {keyof Subject} [needs]
 * @property {(subject: Subject) => Value | Value[]} value `undefined` where it does not apply.
 * @property {(scope: Scope) => Question} [question] Gives it an interval, and lets models be
 *   compared by it.
 * @property {'kappa' | 'mcc'} [agreement] Gives it an interval where rows are independent.
 * @property {boolean} [isLoss] Lower is better.
 */

/**
 * Results that are more than a number. Each becomes a field of the model, for figures to draw on.
 * If one is refused, the evaluation goes on, with the note "No `what`."
 * @type {Record<string, { needs: keyof Subject, what: string, compute: (subject: Subject) => unknown }>}
 */
export const DETAILS = {
  scores: { needs: 'scores', what: 'AUC', compute: summariseCurves },
  probabilities: {
    needs: 'rows',
    what: 'log loss, Brier score or calibration',
    compute: summariseProbabilities,
  },
  confidentMistakes: { needs: 'rows', what: 'list of mistakes', compute: surestMistakes },
  mistakes: { needs: 'entities', what: 'mistakes', compute: ({ entities }) => entities.mistakes },
  tokens: {
    needs: 'tokens',
    what: 'token scores',
    compute: ({ tokens, task }) => tokens.report({ zeroDivision: task.settings.zeroDivision }),
  },
};

/** @type {Record<FigureId, Entry>} */
export const FIGURES = {
  entityF1: { ...averageF('micro'), needs: 'entities' },
  entityPrecision: ofEntities('precision'),
  entityRecall: ofEntities('recall'),
  precision: ofPositive('precision'),
  recall: ofPositive('recall'),
  f1: {
    ...ofPositive('f1'),
    value: ({ positive, beta }) => ({ ...fScore(positive, beta), label: positive.label }),
  },
  iou: {
    ...ofPositive('iou'),
    value: ({ positive, masks }) => masks && { value: positive.iou, label: positive.label },
  },
  meanIou: {
    needs: 'masks',
    value: ({ report }) => report.macro.iou,
    question: ({ averaged }) => ({ metric: 'iou', average: 'macro', labels: averaged }),
  },
  accuracy: {
    needs: 'matrix',
    value: ({ report }) => report.accuracy,
    question: () => ({ metric: 'accuracy' }),
  },
  subsetAccuracy: { needs: 'sets', value: ({ report }) => report.accuracy },
  microF1: {
    ...averageF('micro'),
    value: ({ report, beta, entities }) => (entities ? undefined : fScore(report.micro, beta)),
  },
  macroF1: averageF('macro'),
  trueClassesF1: {
    value: ({ report, trueReport, beta }) =>
      trueReport === report ? undefined : fScore(trueReport.macro, beta),
    question: ({ inTruth }) => ({ metric: 'f1', average: 'macro', labels: inTruth }),
  },
  weightedF1: averageF('weighted'),
  f1OfMacroAverages: {
    value: ({ report: { macro, f1OfMacroAverages: f1 }, beta }) => {
      const isDefined = !Number.isNaN(macro.precision + macro.recall);
      const fbeta = isDefined ? fbetaOf(macro.precision, macro.recall, { beta }) : f1;
      return fScore({ f1, fbeta }, beta);
    },
  },
  samplesF1: {
    value: ({ report, beta }) => report.samples && fScore(report.samples, beta),
    question: ({ averaged }) => ({ metric: 'f1', average: 'samples', labels: averaged }),
  },
  hammingLoss: { value: ({ report }) => report.samples && report.hammingLoss, isLoss: true },
  balancedAccuracy: { needs: 'matrix', value: ({ report }) => report.balancedAccuracy },
  mcc: { needs: 'matrix', value: ({ report }) => report.mcc, agreement: 'mcc' },
  kappa: { needs: 'matrix', value: ({ report }) => report.kappa, agreement: 'kappa' },
  tokenAccuracy: { value: ({ details }) => details.tokens?.accuracy },
  tokenF1: {
    needs: 'tokens',
    value: ({ tokens, task: { settings }, beta }) => {
      const labels = tokens.labels.filter((tag) => tag !== 'O');
      if (labels.length === 0) return undefined;
      return fScore(
        tokens.report({ labels, beta, zeroDivision: settings.zeroDivision }).micro,
        beta,
      );
    },
  },
  rocAuc: ofEachCurve(({ rocAuc }) => ({ value: rocAuc })),
  averagePrecision: ofEachCurve(({ averagePrecision }) => ({ value: averagePrecision })),
  macroRocAuc: ofMeanCurve('rocAuc'),
  macroAveragePrecision: ofMeanCurve('averagePrecision'),
  bestF1: ofEachCurve(({ bestThreshold: best }, { beta }) =>
    best && !best.goal
      ? { value: best.fscore, threshold: best.rounded, ...(beta !== 1 && { beta }) }
      : undefined,
  ),
  topK: {
    value: ({ details }) =>
      Object.entries(details.probabilities?.topK ?? {}).map(([k, value]) => ({
        value,
        k: Number(k),
      })),
  },
  logLoss: { value: ({ details }) => details.probabilities?.logLoss, isLoss: true },
  brier: { value: ({ details }) => details.probabilities?.brier, isLoss: true },
  ece: { value: ({ details }) => details.probabilities?.ece, isLoss: true },
};

/**
 * @param {{ f1: number, fbeta?: number }} scores
 * @param {number} beta
 */
function fScore({ f1, fbeta = NaN }, beta) {
  return beta === 1 ? { value: f1 } : { value: fbeta, beta };
}

/**
 * The micro average of one class is that class's score, however many others there are.
 * @param {'precision' | 'recall' | 'f1' | 'iou'} metric
 * @returns {Entry}
 */
function ofPositive(metric) {
  return {
    needs: 'positive',
    value: ({ positive }) => ({ value: positive[metric], label: positive.label }),
    question: ({ positive = null }) => ({ metric, average: 'micro', labels: [positive] }),
  };
}

/**
 * @param {'precision' | 'recall'} metric
 * @returns {Entry}
 */
function ofEntities(metric) {
  return {
    needs: 'entities',
    value: ({ report }) => report.micro[metric],
    question: ({ averaged }) => ({ metric, average: 'micro', labels: averaged }),
  };
}

/**
 * @param {'micro' | 'macro' | 'weighted'} average
 * @returns {Entry}
 */
function averageF(average) {
  return {
    value: ({ report, beta }) => fScore(report[average], beta),
    question: ({ averaged }) => ({ metric: 'f1', average, labels: averaged }),
  };
}

/**
 * @param {(curve: CurveSummary, subject: Subject) => Omit<Figure, 'id'> | undefined} pick
 * @returns {Entry}
 */
function ofEachCurve(pick) {
  return {
    value: (subject) => {
      const curves = subject.details.scores?.filter((curve) => 'label' in curve) ?? [];
      // More than two have a table of their own.
      return (curves.length > 2 ? [] : curves).map((curve) => {
        const figure = pick(curve, subject);
        return figure && { ...figure, label: curve.label };
      });
    },
  };
}

/**
 * @param {'rocAuc' | 'averagePrecision'} area
 * @returns {Entry}
 */
function ofMeanCurve(area) {
  return { value: ({ details }) => details.scores?.find((curve) => !('label' in curve))?.[area] };
}
