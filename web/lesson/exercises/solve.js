// What an exercise asks: each answer with its working, and where the usual slips would lead.

import { outcomeOf } from '../../../js/format/matrix/grid.js';
import { ConfusionMatrix, confusionMatrix, fbetaOf } from '../../../js/index.js';
import { plainMean } from '../arithmetic.js';
import {
  accuracyFormula,
  classFormula,
  f1Formula,
  fbetaFormula,
  macroFormula,
  microFormula,
  precisionFormula,
  recallFormula,
  sumFormulas,
  weightedFormula,
} from '../formulas.js';
import { fill } from '../text.js';
import { EXERCISES } from '../words/exercises.js';
import { TERMS } from '../words/terms.js';

/** @import { ClassReport, Report } from '../../../js/index.js' */
/** @import { Language } from '../../language.js' */
/** @import { Formula } from '../formulas.js' */
/** @import { Exercise } from './generate.js' */

/** @typedef {keyof typeof EXERCISES.en.slips} Slip */

/**
 * @typedef {object} Question
 * @property {string} name
 * @property {number} answer
 * @property {boolean} [isCount]
 * @property {Partial<Record<Slip, number>>} slips
 * @property {(Formula | string)[]} working
 */

/**
 * @param {Formula} last The formula that gives the answer.
 * @param {Question['slips']} slips
 * @param {Question['working']} [before]
 * @returns {Question}
 */
const ask = (last, slips, before = []) => ({
  name: last.name,
  answer: last.result,
  slips,
  working: [...before, last],
});

/**
 * F1 without its 2s is IoU. Without the upper one it is halved, and without the lower it is twice IoU.
 * @param {{ f1: number, iou: number }} scores
 */
const slipsOfTwo = ({ f1, iou }) => ({ noTwos: iou, noTwoAbove: f1 / 2, noTwoBelow: 2 * iou });

/** @param {ClassReport} scores */
const slipsOfF1 = ({ precision, recall }) => ({
  plainMean: plainMean([precision, recall]),
  onlyPrecision: precision,
  onlyRecall: recall,
});

/**
 * @param {Exercise} exercise
 * @param {Language} language
 * @returns {Question[]}
 */
export function questionsOf(exercise, language) {
  const terms = TERMS[language];
  const words = EXERCISES[language];
  if (exercise.kind === 'lists') return countQuestions(exercise, language);
  if (exercise.kind === 'rates') return rateQuestions(exercise);
  if (exercise.kind === 'batches') {
    const matrices = exercise.batches.map((rows) => ConfusionMatrix.fromArray(rows));
    const tables = matrices.map((matrix) => matrix.report().classes[0]);
    const [pooled] = matrices.reduce((all, batch) => all.merge(batch)).report().classes;
    const batchMean = plainMean(tables.map(({ f1 }) => f1));
    const slips = { batchMean, ...slipsOfTwo(pooled) };
    return [ask(f1Formula('F1', pooled), slips, [words.addBatches, ...sumFormulas(tables)])];
  }
  const labels = exercise.kind === 'classes' ? terms.animals : terms.mail;
  const report = ConfusionMatrix.fromArray(exercise.rows, { labels }).report();
  if (exercise.kind === 'classes') return averageQuestions(report, language);

  const { accuracy } = report;
  const [scores] = report.classes;
  const { tp, fp, fn, precision, recall } = scores;
  /** @type {(text: string) => string[]} */
  const inStory = (text) =>
    exercise.kind === 'story' ? [fill(text, { tp, fp, fn, flagged: tp + fp, spam: tp + fn })] : [];
  const questions = [
    ask(precisionFormula(terms, scores), { recall, accuracy }, inStory(words.findFalseAlarms)),
    ask(recallFormula(terms, scores), { precision, accuracy }, inStory(words.findMisses)),
    ask(f1Formula('F1', scores), { ...slipsOfF1(scores), accuracy, ...slipsOfTwo(scores) }),
  ];
  if (exercise.kind === 'story') return questions;
  return [ask(accuracyFormula(terms, report), { notAll: precision }), ...questions];
}

/**
 * @param {{ truth: number[], predicted: number[] }} lists 0 is the positive class.
 * @param {Language} language
 * @returns {Question[]}
 */
function countQuestions({ truth, predicted }, language) {
  const words = EXERCISES[language];
  const [counts] = confusionMatrix(truth, predicted, { labels: [0, 1] }).report().classes;
  const outcomes = truth.map((one, i) => outcomeOf({ truth: one, predicted: predicted[i] }, 0));
  return /** @type {const} */ ([
    ['tp', 'tn'],
    ['fp', 'fn'],
    ['fn', 'fp'],
    ['tn', 'tp'],
  ]).map(([outcome, twin]) => {
    const places = outcomes.flatMap((one, i) => (one === outcome ? [i + 1] : []));
    const values = { count: counts[outcome], places: places.join(words.comma) };
    return {
      name: outcome.toUpperCase(),
      answer: counts[outcome],
      isCount: true,
      slips: { [twin]: counts[twin] },
      working: [fill(words.counted[outcome], values)],
    };
  });
}

/** @param {{ precision: number, recall: number }} rates */
function rateQuestions(rates) {
  const { precision, recall } = rates;
  const [half, f1, f2] = [0.5, 1, 2].map((beta) => fbetaOf(precision, recall, { beta }));
  const mean = plainMean([precision, recall]);
  // With 2 in the place of β², the formula is that of β = √2. Above the line, 1 + β² is then 3 and not 5.
  const unsquared = fbetaOf(precision, recall, { beta: Math.SQRT2 });
  return [
    ask(fbetaFormula('F1', rates, 1, f1), { plainMean: mean, noTwoAbove: f1 / 2 }),
    ask(fbetaFormula('F2', rates, 2, f2), {
      wrongWay: half,
      noBeta: f1,
      plainMean: mean,
      unsquared,
      unsquaredAbove: (f2 * 3) / 5,
      unsquaredBelow: (unsquared * 5) / 3,
    }),
  ];
}

/**
 * @param {Report} report
 * @param {Language} language
 */
function averageQuestions(report, language) {
  const terms = TERMS[language];
  const words = EXERCISES[language];
  const { classes, f1OfMacroAverages: otherMacro } = report;
  const [micro, macro, weighted] = [report.micro.f1, report.macro.f1, report.weighted.f1];
  return [
    ask(classFormula(classes[2]), { ...slipsOfF1(classes[2]), ...slipsOfTwo(classes[2]) }),
    ask(microFormula(terms, report), { macro, weighted, ...slipsOfTwo(report.micro) }, [
      words.addClasses,
      ...sumFormulas(classes),
    ]),
    ask(macroFormula(terms.macro, report), { micro, weighted, otherMacro }, [
      words.scoreClasses,
      ...classes.map(classFormula),
    ]),
    ask(weightedFormula(terms, report), { micro, macro }),
  ];
}
