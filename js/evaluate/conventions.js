// "Got a different number elsewhere?": which figure, under which convention, a printed number is.
import { ConfusionMatrix } from '../count/confusion-matrix.js';
import { classesInTruth, reportOf } from './counts.js';
import { otherRules, tokenReports } from './entity-conventions.js';
import { memo } from './memo.js';

/** @import { Label } from '../types.js' */
/** @import { EntityDeparture } from './entity-conventions.js' */
/** @import { AnyReport, Counts, Evaluable, Figure, LiveEvaluation } from './types.js' */

/** @typedef {'swapped' | 'trueClassesOnly' | 'unpredictedDropped' | 'zeroIsOne' | 'zeroLeftOut' | 'meanOfGroups' | EntityDeparture} Departure */

/**
 * @typedef {object} Score
 * @property {'f1' | 'precision' | 'recall' | 'specificity' | 'accuracy' | 'balancedAccuracy' | 'mcc' | 'kappa'} metric
 * @property {'binary' | 'micro' | 'macro' | 'weighted' | 'ofMacroAverages' | 'samples'} [average]
 * @property {Label} [label] The positive class of a binary score.
 * @property {number} [beta]
 */

/**
 * A score of a report, or a figure of the evaluation. `departures` are from scikit-learn's
 * defaults, `leftOut` are classes that are not averaged, and `model` and `group` are one of several.
 * @typedef {(Score | { figure: Figure }) & { value: number, departures: Departure[], leftOut?: Label[], model?: string, group?: string }} Candidate
 */

/** @typedef {{ value: number, unit: number }} Printed A number, and what its last digit is worth. */

const MOST_MATCHES = 6;
/** With more classes, some class's own score matches a short number by chance. */
const MOST_CLASSES_ALONE = 10;
const MOST_CLASSES_LEFT_OUT = 50;
/** How far a few steps of float32 arithmetic may be from the exact score. */
const FLOAT32_ERROR = 3e-7;
const USUAL_BETAS = [2, 0.5];
/** @type {[number, Departure[]][]} */
const ZERO_RULES = [
  [0, []],
  [1, ['zeroIsOne']],
  [NaN, ['zeroLeftOut']],
];

/**
 * What prints as a number, plainest first; and the nearest, for when nothing does.
 * @param {Printed} printed
 * @param {Evaluable} dataset
 * @param {LiveEvaluation} evaluation
 * @param {number} index Of the model that it is most likely about.
 * @param {string} [group] The group of it that is being looked at.
 */
export function accountFor({ value, unit }, dataset, { models }, index, group) {
  /** @type {(i: number, candidates: Candidate[]) => Candidate[]} */
  const ofModel = (i, candidates) =>
    models.length > 1 ? candidates.map((one) => ({ ...one, model: models[i].name })) : candidates;
  const given = dataset.models[index];
  const usual = memo(given, 'conventions', [], () =>
    conventionsOf(given, entityVariants(dataset, index)),
  );
  const known = new Set(usual.map((one) => one.value));
  const figures = models.flatMap((model, i) =>
    ofModel(
      i,
      figuresOf(model).filter((one) => i !== index || !known.has(one.value)),
    ),
  );
  const narrowed = models[index].groups?.find(({ name }) => name === group);
  const ofGroup = (narrowed ? figuresOf(narrowed) : []).map((one) => ({ ...one, group }));
  const likely = [...ofModel(index, [...ofGroup, ...usual]), ...figures];
  // There are so many of these that one of them would match a short number by chance.
  const many = [
    ...ownScores(models[index]),
    ...(narrowed ? ownScores(narrowed) : []).map((one) => ({ ...one, group })),
    ...groupScores(models[index]),
  ];
  const unlikely = [
    ...memo(given, 'rare conventions', [], () => rareConventionsOf(given)),
    ...(unit < 0.001 ? many : []),
  ];

  /** @param {Candidate} one */
  const distance = (one) => Math.abs(one.value - value);
  /** @param {Candidate} one */
  const isRounded = (one) => distance(one) <= unit / 2 + FLOAT32_ERROR;
  /** @param {Candidate} one */
  const isCutShort = (one) => one.value > value && distance(one) < unit - 1e-12;
  const matches = [
    likely.filter(isRounded),
    ofModel(index, unlikely.filter(isRounded)),
    likely.filter(isCutShort),
  ].find(({ length }) => length > 0);
  return {
    matches: matches?.slice(0, MOST_MATCHES) ?? [],
    nearest: likely.reduce((a, b) => (distance(b) < distance(a) ? b : a)),
  };
}

/** @type {(score: Score & { value: number }) => Candidate} */
const plain = (score) => ({ ...score, departures: [] });

/** @type {(model: LiveEvaluation['models'][number]) => Candidate[]} */
const ownScores = ({ report, allClasses = report }) => classScores(allClasses).map(plain);

/**
 * Each group's headline, and their mean, which is what cross-validation reports.
 * @param {LiveEvaluation['models'][number]} model
 * @returns {Candidate[]}
 */
function groupScores({ groups = [], acrossGroups }) {
  if (!acrossGroups) return [];
  const { mean } = acrossGroups.headline ?? acrossGroups;
  return [
    { figure: groups[0].headline, value: mean, departures: ['meanOfGroups'] },
    ...groups.map(({ name, headline: figure }) => ({
      figure,
      value: figure.value,
      departures: [],
      group: name,
    })),
  ];
}

/**
 * The figures as they are shown, with whatever threshold, β and classes have been chosen.
 * @param {LiveEvaluation['models'][number]} model
 * @returns {Candidate[]}
 */
function figuresOf({ figures, report, allClasses = report }) {
  const averaged = new Set(report.classes.map(({ label }) => label));
  const labels = allClasses.classes.map(({ label }) => label).filter((one) => !averaged.has(one));
  const leftOut = labels.length > 0 ? labels : undefined;
  const averages = /** @type {const} */ (['precision', 'recall']).map((metric) =>
    plain({ metric, average: 'macro', value: report.macro[metric] }),
  );
  return [
    ...figures.map((figure) => ({
      figure,
      value: figure.value,
      departures: [],
      leftOut: 'label' in figure || !/F1/i.test(figure.id) ? undefined : leftOut,
    })),
    ...averages.map((one) => ({ ...one, leftOut })),
  ].filter(({ value }) => !Number.isNaN(value));
}

/**
 * Each score under each usual convention that changes it.
 * @param {Counts} counts
 * @param {[AnyReport, Departure[]][]} others Reports that the counts alone do not give.
 * @returns {Candidate[]}
 */
function conventionsOf(counts, others) {
  const all = layoutsOf(counts).flatMap(([layout, ofLayout]) => {
    const whole = reportOf(layout, {});
    const inTruth = classesInTruth(whole);
    /** @type {[Label[], Departure[]][]} */
    const classSets = [[whole.classes.map(({ label }) => label), []]];
    if (inTruth.length > 0 && inTruth.length < whole.classes.length) {
      classSets.push([inTruth, ['trueClassesOnly']]);
    }
    return classSets.flatMap(([labels, ofClasses]) =>
      ZERO_RULES.flatMap(([zeroDivision, ofRule]) =>
        scoresOf(reportOf(layout, { zeroDivision }, labels)).map((score) => ({
          ...score,
          departures: [...ofLayout, ...ofClasses, ...ofRule],
        })),
      ),
    );
  });
  for (const [report, departures] of others) {
    all.push(...scoresOf(report).map((score) => ({ ...score, departures })));
  }
  const seen = new Set();
  /** @param {Score & Candidate} one */
  const oddness = ({ metric, departures }) => departures.length + (metric === 'f1' ? 0 : 0.5);
  return all
    .sort((a, b) => oddness(a) - oddness(b))
    .filter(({ metric, average, label, value }) => {
      const key = `${metric} ${average} ${label} ${value.toFixed(12)}`;
      return !Number.isNaN(value) && !seen.has(key) && seen.add(key);
    });
}

/** @type {(dataset: Evaluable, index: number) => [AnyReport, Departure[]][]} */
function entityVariants({ models, sentences }, index) {
  const { entities, tokens } = models[index];
  return [
    ...(entities && sentences ? otherRules(sentences, index, entities, tokens) : []),
    ...(tokens ? tokenReports(tokens) : []),
  ];
}

/**
 * F1 with one class left out, such as a background class, and the usual other values of β.
 * @param {Counts} counts
 * @returns {Candidate[]}
 */
function rareConventionsOf(counts) {
  const labels = reportOf(counts, {}).classes.map(({ label }) => label);
  const canLeaveOut = labels.length > 2 && labels.length <= MOST_CLASSES_LEFT_OUT;
  const withoutOne = (canLeaveOut ? labels : []).flatMap((label) => {
    const others = labels.filter((one) => one !== label);
    return averagesOf(reportOf(counts, {}, others), 'f1').map((score) => ({
      ...plain(score),
      leftOut: [label],
    }));
  });
  const betas = USUAL_BETAS.flatMap((beta) =>
    scoresOf(reportOf(counts, { beta }, labels)).filter((score) => score.beta),
  );
  return [...withoutOne, ...betas.map(plain)];
}

/**
 * The counts as they are, without the rows that have no prediction, and with the axes swapped.
 * @param {Counts} counts
 * @returns {[Counts, Departure[]][]}
 */
function layoutsOf(counts) {
  const json = counts.matrix?.toJSON();
  const cells = json?.cells.filter(([, column]) => json.labels[column] !== null) ?? [];
  if (!json || cells.length === 0 || counts.entities) return [[counts, []]];
  /** @type {Departure[]} */
  const dropped = cells.length < json.cells.length ? ['unpredictedDropped'] : [];
  const swapped = cells.map(([row, column, count]) => [column, row, count]);
  const { name } = counts;
  return [
    [counts, []],
    [{ name, matrix: ConfusionMatrix.fromJSON({ ...json, cells }) }, dropped],
    [
      { name, matrix: ConfusionMatrix.fromJSON({ ...json, cells: swapped }) },
      [...dropped, 'swapped'],
    ],
  ];
}

/**
 * @param {AnyReport} report
 * @returns {(Score & { value: number })[]}
 */
function scoresOf(report) {
  const others = /** @type {const} */ (['balancedAccuracy', 'mcc', 'kappa']);
  return [
    { metric: 'accuracy', value: report.accuracy ?? NaN },
    ...(report.classes.length <= MOST_CLASSES_ALONE ? classScores(report, RATES) : []),
    ...RATES.flatMap((metric) => averagesOf(report, metric)),
    { metric: 'f1', average: 'ofMacroAverages', value: report.f1OfMacroAverages },
    ...(report.samples ? [] : others.map((metric) => ({ metric, value: report[metric] ?? NaN }))),
  ];
}

const RATES = /** @type {const} */ (['f1', 'precision', 'recall']);

/**
 * F is F-beta where the report has it.
 * @param {AnyReport} report
 * @param {(typeof RATES)[number] | 'specificity'} metric
 * @param {Partial<Record<typeof metric | 'fbeta', number>>} scores
 */
function pick({ beta }, metric, scores) {
  const isBeta = metric === 'f1' && scores.fbeta !== undefined;
  return {
    metric,
    value: (isBeta ? scores.fbeta : scores[metric]) ?? NaN,
    ...(isBeta && { beta }),
  };
}

/**
 * @param {AnyReport} report
 * @param {readonly Parameters<typeof pick>[1][]} metrics
 * @returns {(Score & { value: number })[]}
 */
function classScores(report, metrics = [...RATES, 'specificity']) {
  return metrics.flatMap((metric) =>
    report.classes.map((one) => ({
      ...pick(report, metric, one),
      average: 'binary',
      label: one.label,
    })),
  );
}

/**
 * @param {AnyReport} report
 * @param {(typeof RATES)[number]} metric
 * @returns {(Score & { value: number })[]}
 */
function averagesOf(report, metric) {
  return /** @type {const} */ (['micro', 'macro', 'weighted', 'samples']).flatMap((average) => {
    const scores = report[average];
    // These only repeat accuracy, under names that nobody asks for.
    const isEcho = metric !== 'f1' && average !== 'macro' && scores?.[metric] === report.accuracy;
    return !scores || isEcho ? [] : { ...pick(report, metric, scores), average };
  });
}
