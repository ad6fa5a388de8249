// Five ways for two people to get different F1s from the same predictions.
import { ConfusionMatrix, confusionMatrix } from '../../js/index.js';
import { plainMean } from './arithmetic.js';
import { classFormula, f1Formula, fbetaFormula, macroFormula, meanFormula } from './formulas.js';

/** @import { Formula } from './formulas.js' */

/**
 * @typedef {object} Dispute
 * @property {string[]} labels
 * @property {string[]} truth A text for each batch, a letter for each item.
 * @property {string[]} predicted
 * @property {(pooled: ConfusionMatrix, batches: ConfusionMatrix[]) => Formula[][]} sides
 *   The working of each side. Its last formula gives that side's number.
 */

/** @type {(matrix: ConfusionMatrix, label: string) => import('../../js/index.js').ClassReport} */
const scoresOf = (matrix, label) => matrix.report({ labels: [label] }).classes[0];

/** @satisfies {Record<string, Dispute>} */
export const DISPUTES = {
  macro: {
    labels: ['a', 'b'],
    truth: ['aaaab'],
    predicted: ['abbbb'],
    sides(matrix) {
      const report = matrix.report();
      /** @type {(name: string, rate: 'precision' | 'recall') => Formula} */
      const mean = (name, rate) =>
        meanFormula(
          name,
          report.classes.map((scores) => [`${name}_${scores.label}`, scores[rate]]),
          report.macro[rate],
        );
      return [
        [...report.classes.map(classFormula), macroFormula('F1', report)],
        [
          mean('P', 'precision'),
          mean('R', 'recall'),
          fbetaFormula('F1', report.macro, 1, report.f1OfMacroAverages),
        ],
      ];
    },
  },
  zero: {
    labels: ['a', 'b', 'c'],
    truth: ['aaabb'],
    predicted: ['aabbb'],
    sides: (matrix) =>
      [0, 1, NaN].map((zeroDivision) => [macroFormula('F1', matrix.report({ zeroDivision }))]),
  },
  stray: {
    labels: ['a', 'b', 'c'],
    truth: ['aaabb'],
    predicted: ['aaabc'],
    sides(matrix) {
      const { classes } = matrix.report();
      return [
        classes.filter(({ support, fp }) => support || fp),
        classes.filter(({ support }) => support),
      ]
        .map((kept) => matrix.report({ labels: kept.map(({ label }) => label) }))
        .map((report) => [macroFormula('F1', report)]);
    },
  },
  positive: {
    labels: ['1', '0'],
    truth: ['111100'],
    predicted: ['111110'],
    sides: (matrix) => ['1', '0'].map((label) => [f1Formula('F1', scoresOf(matrix, label))]),
  },
  batches: {
    labels: ['1', '0'],
    truth: ['1110', '1000'],
    predicted: ['1110', '0000'],
    sides(pooled, batches) {
      const scores = batches.map((batch) => scoresOf(batch, '1').f1);
      return [
        [
          meanFormula(
            'F1',
            scores.map((f1, i) => [`F1_${'AB'[i]}`, f1]),
            plainMean(scores),
          ),
        ],
        [f1Formula('F1', scoresOf(pooled, '1'))],
      ];
    },
  },
};

/**
 * @param {Dispute} dispute
 * @param {string[]} predicted
 */
export function settle({ labels, truth, sides }, predicted) {
  const batches = truth.map((batch, i) =>
    confusionMatrix([...batch], [...predicted[i]], { labels }),
  );
  const pooled = batches.reduce((all, batch) => all.merge(batch), new ConfusionMatrix({ labels }));
  return { pooled, sides: sides(pooled, batches) };
}
