// All that the variants and the class table show, as plain data, so that a worker can make it.
import { ConfusionMatrix, fbetaOf } from '../js/index.js';
import { findLabel } from './labels.js';

/** @import { Interval, Label, MultilabelReport, Report } from '../js/index.js' */
/** @import { View } from './share-link.js' */

/** @typedef {Report | MultilabelReport} AnyReport */
/** @typedef {{ labels?: Label[], zeroDivision?: number, beta?: number }} Settings */

/**
 * Whatever can be scored: a matrix, or multi-label rows behind the same two members.
 * @typedef {{ labels: Label[], report(settings?: Settings): AnyReport }} Scorable
 */

/** @typedef {'binary' | 'micro' | 'macro' | 'weighted' | 'ofMacroAverages' | 'samples'} VariantName */
/** @typedef {{ name: VariantName, value: number, interval?: Interval }} Variant */
/** @typedef {ReturnType<typeof summarise>} Summary */

const SOUNDS_POSITIVE = /^(1|y|yes|t|true|pos|positive|是|正|正例|正类|正面|阳性)$/i;

/**
 * With two classes, the one asked for; else one whose name says so; else the rarer. A lone
 * class is not taken for the positive one just because no other came.
 * @param {AnyReport} report Of every class.
 * @param {unknown} wanted
 */
export function positiveOf(report, wanted) {
  if (report.classes.length > 2 || report.samples) return undefined;
  const labels = report.classes.toSorted((a, b) => a.support - b.support).map(({ label }) => label);
  return (
    findLabel(labels, wanted) ??
    labels.find((one) => SOUNDS_POSITIVE.test(`${one}`)) ??
    labels.at(-2)
  );
}

/**
 * @param {Scorable} source
 * @param {View} view
 * @param {boolean} isCounted Whether the cells count rows, which an interval needs.
 */
export function summarise(source, view, isCounted) {
  const { beta = 1 } = view;
  const zeroDivision = Number(view.zeroDivision ?? 0);
  const whole = source.report({ zeroDivision, beta });
  const unticked = new Set(view.excluded);
  const classes = whole.classes.map(({ label }) => label);
  const ticked = classes.filter((label) => !unticked.has(String(label)));
  const labels = ticked.length > 0 && ticked.length < classes.length ? ticked : undefined;
  const report = labels ? source.report({ labels, zeroDivision, beta }) : whole;
  const positive = positiveOf(whole, view.positive);
  const positiveClass = whole.classes.find(({ label }) => label === positive);
  const matrix = isCounted && beta === 1 && source instanceof ConfusionMatrix ? source : undefined;

  /** @type {Variant[]} */
  const variants = [];
  if (positiveClass) {
    const interval = matrix?.interval('f1', {
      average: 'micro',
      labels: [positiveClass.label],
      zeroDivision,
    });
    variants.push({ name: 'binary', value: positiveClass.fbeta ?? NaN, interval });
  }
  for (const average of /** @type {const} */ (['micro', 'macro', 'weighted'])) {
    const interval = matrix?.interval('f1', { average, labels, zeroDivision });
    variants.push({ name: average, value: report[average].fbeta ?? NaN, interval });
  }
  const { precision, recall } = report.macro;
  const isDefined = !Number.isNaN(precision + recall);
  const ofAverages =
    beta === 1 || !isDefined ? report.f1OfMacroAverages : fbetaOf(precision, recall, { beta });
  variants.push({ name: 'ofMacroAverages', value: ofAverages });
  if (report.samples) variants.push({ name: 'samples', value: report.samples.fbeta ?? NaN });

  /** @param {string} score */
  const undefinedFor = (score) =>
    /** @type {Label[]} */ (
      whole.notes.find(({ code }) => code === `undefined-${score}`)?.details.labels ?? []
    );

  return {
    report,
    /** Every class, in the averages or not. */
    classes: whole.classes,
    excluded: labels ? classes.filter((label) => unticked.has(String(label))) : [],
    /** The classes for which each score is 0/0. */
    zeroByZero: {
      precision: undefinedFor('precision'),
      recall: undefinedFor('recall'),
      fbeta: undefinedFor('f1'),
      specificity: undefinedFor('specificity'),
    },
    positive: positiveClass,
    variants,
    beta,
    zeroDivision,
    isCounted,
    hasUnpredicted: source.labels.includes(null),
  };
}
