// What a reader of a report should know before trusting its numbers.

import { outcomesFor } from '../count/class-lists.js';
import { showAll } from '../errors.js';
import { averageScore, classScores, kappa, matthews } from '../wasm/metrics.js';

/** @import { Tally } from '../count/tally.js' */
/** @import { ClassReport, Label, Note } from '../types.js' */
/** @import { Outcomes } from '../wasm/metrics.js' */

/**
 * @typedef {object} Facts
 * @property {Pick<Tally, 'labels' | 'outcomes'>} counted Every class.
 * @property {ClassReport[]} classes The averaged classes.
 * @property {Outcomes} outcomes Theirs.
 * @property {Label[]} leftOut Labels that are not averaged.
 * @property {number} zeroDivision
 */

const ZERO_BY_ZERO = /** @type {const} */ ([
  ['precision', 'undefined-precision', 'Precision', 'never predicted'],
  ['recall', 'undefined-recall', 'Recall', 'never the true class'],
  ['specificity', 'undefined-specificity', 'Specificity', 'the true class of every row'],
  ['fbeta', 'undefined-f1', 'F1', 'in no row at all'],
]);

/**
 * @param {Facts} facts
 * @returns {Note[]}
 */
export function reportNotes(facts) {
  return [predictedOnly, undefinedScores, classesLeftOut, undefinedAgreement].flatMap((notesOn) =>
    notesOn(facts),
  );
}

/**
 * @param {Facts} facts
 * @param {Record<'precision' | 'recall' | 'f1', number>} undefinedRows How many rows score 0/0.
 * @returns {Note[]}
 */
export function multilabelNotes(facts, undefinedRows) {
  const notes = [...predictedOnly(facts), ...undefinedScores(facts)];
  const { leftOut: labels, zeroDivision } = facts;
  if (labels.length > 0) {
    const message = `The averages leave out ${showAll(labels)}. Accuracy and Hamming loss take every label.`;
    notes.push({ code: 'labels-left-out', message, details: { labels } });
  }
  const { precision, recall, f1 } = undefinedRows;
  if (precision + recall > 0) {
    const message = `Rows with no predicted label: ${precision}; with no true label: ${recall}; with neither: ${f1}. Their precision, recall and F1, in turn, are 0/0, which ${effectOf(zeroDivision)} in the samples average.`;
    notes.push({ code: 'undefined-samples', message, details: { ...undefinedRows, zeroDivision } });
  }
  return notes;
}

/** @param {number} zeroDivision */
const effectOf = (zeroDivision) =>
  Number.isNaN(zeroDivision) ? 'is left out' : `counts as ${zeroDivision}`;

/** @type {(facts: Facts) => Note[]} */
const undefinedScores = ({ classes, outcomes, zeroDivision }) =>
  ZERO_BY_ZERO.flatMap(([metric, code, name, reason]) => {
    const scores = classScores(outcomes, metric, { zeroDivision: NaN });
    if (!scores.includes(NaN)) return [];
    const labels = classes.filter((_, i) => Number.isNaN(scores[i])).map(({ label }) => label);
    const message = `${name} is 0/0 for ${showAll(labels)} (${reason}) and ${effectOf(zeroDivision)}.`;
    return [{ code, message, details: { labels, zeroDivision } }];
  });

/** @type {(facts: Facts) => Note[]} */
const predictedOnly = ({ counted, classes, zeroDivision }) => {
  /** @param {ClassReport} one */
  const isOnlyPredicted = ({ support, fp }) => support === 0 && fp > 0;
  const labels = classes.filter(isOnlyPredicted).map(({ label }) => label);
  if (labels.length === 0) return [];
  const others = classes.filter((one) => !isOnlyPredicted(one)).map(({ label }) => label);
  const macroF1 = averageScore(outcomesFor(counted, others), 'fbeta', 'macro', { zeroDivision });
  const [verb, each, them] = labels.length > 1 ? ['are', 'Each', 'them'] : ['is', 'It', 'it'];
  const without = Number.isNaN(macroF1)
    ? ''
    : `; without ${them}, macro F1 is ${macroF1.toFixed(4)}`;
  const message = `${showAll(labels)} ${verb} predicted but never true. ${each} counts in the macro mean with an F1 of 0${without}.`;
  return [{ code: 'predicted-only', message, details: { labels, macroF1 } }];
};

/** @type {(facts: Facts) => Note[]} */
const classesLeftOut = ({ leftOut }) => {
  const labels = leftOut.filter((label) => label !== null);
  if (labels.length === 0) return [];
  const message = `The averages leave out ${showAll(labels)}, so micro F1 need not equal accuracy. Accuracy, MCC and kappa take every row.`;
  return [{ code: 'classes-left-out', message, details: { labels } }];
};

/** @type {(facts: Facts) => Note[]} */
const undefinedAgreement = ({ counted }) => {
  /** @type {Note[]} */
  const notes = [];
  if (Number.isNaN(matthews(counted.outcomes, NaN))) {
    const message = 'MCC is 0/0 (one side has a single class) and counts as 0.';
    notes.push({ code: 'undefined-mcc', message, details: {} });
  }
  if (Number.isNaN(kappa(counted.outcomes))) {
    const message = 'Kappa is 0/0 (both sides have one and the same class) and has no value.';
    notes.push({ code: 'undefined-kappa', message, details: {} });
  }
  return notes;
};
