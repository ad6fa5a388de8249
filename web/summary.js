// One model of an evaluation, arranged as the variants and the class table show it.
import { nameOfF } from './f-notation.js';

/** @import { Evaluation, Figure, ModelEvaluation, Settings } from '../js/evaluate/types.js' */
/** @import { Label } from '../js/index.js' */

/** @typedef {(typeof VARIANT_OF)[keyof typeof VARIANT_OF]} VariantName */
/** @typedef {Figure & { name: VariantName }} Variant */
/** @typedef {ReturnType<typeof summarise>} Summary */

/** The figures that have a row of their own, with its working. */
const VARIANT_OF = /** @type {const} */ ({
  entityF1: 'entity',
  f1: 'binary',
  microF1: 'micro',
  macroF1: 'macro',
  trueClassesF1: 'trueClasses',
  weightedF1: 'weighted',
  f1OfMacroAverages: 'ofMacroAverages',
  samplesF1: 'samples',
});

/** These stand beside the reliability diagram. */
export const OF_PROBABILITIES = ['ece', 'brier', 'logLoss', 'topK'];
const SHOWN_WITH_PLOTS = [...OF_PROBABILITIES, 'rocAuc', 'averagePrecision', 'bestF1'];

/**
 * @param {Pick<Evaluation, 'positive'>} evaluation
 * @param {ModelEvaluation<unknown>} model
 * @param {Settings} settings Those that it was made with.
 * @param {{ isCounted: boolean, labels: Label[] }} [matrix] None for multi-label data.
 */
export function summarise({ positive }, model, { beta = 1, zeroDivision = 0 }, matrix) {
  const { report, allClasses = report, figures } = model;
  const averaged = new Set(report.classes.map(({ label }) => label));
  /** @param {Figure} figure */
  const nameOf = ({ id }) => VARIANT_OF[/** @type {keyof typeof VARIANT_OF} */ (id)];
  /** @param {string} score */
  const undefinedFor = (score) =>
    /** @type {Label[]} */ (
      allClasses.notes.find(({ code }) => code === `undefined-${score}`)?.details.labels ?? []
    );
  return {
    report,
    /** Every class, in the averages or not. */
    classes: allClasses.classes,
    excluded: allClasses.classes.map(({ label }) => label).filter((one) => !averaged.has(one)),
    /** The classes for which each score is 0/0. */
    zeroByZero: {
      precision: undefinedFor('precision'),
      recall: undefinedFor('recall'),
      fbeta: undefinedFor('f1'),
      iou: undefinedFor('f1'),
      specificity: undefinedFor('specificity'),
    },
    positive: allClasses.classes.find(({ label }) => label === positive),
    /** @type {Variant[]} */
    variants: figures.filter(nameOf).map((figure) => ({ ...figure, name: nameOf(figure) })),
    others: figures.filter((figure) => !nameOf(figure) && !SHOWN_WITH_PLOTS.includes(figure.id)),
    beta,
    /** What F-beta is called here. */
    f: beta === 1 && 'masks' in report ? 'Dice' : nameOfF(beta),
    zeroDivision,
    isCounted: matrix?.isCounted ?? true,
    hasUnpredicted: matrix?.labels.includes(null) ?? false,
  };
}

/**
 * A report made with β = 1 has only `f1`.
 * @param {{ f1: number, fbeta?: number }} scores
 */
export const fScoreOf = ({ f1, fbeta = f1 }) => fbeta;
