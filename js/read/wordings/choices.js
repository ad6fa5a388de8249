import { show, showAll } from '../../errors.js';
import { named } from './phrases.js';

/** @import { Wordings } from './phrases.js' */

/** @param {{ sheet?: string }} details */
const inSheet = ({ sheet }) => (sheet ? `In the sheet ${show(sheet)}: ` : '');

/** @type {Wordings} The answers that a question offers. */
export const CHOICES = {
  columns: (d) =>
    `Truth in ${named(d.truth)}, predictions in ${d.columns.map(named).join(' and ')}${d.truth.input === d.columns[0].input ? '' : ' of the other input'}`,
  scores: (d) =>
    `Truth in ${named(d.truth)}, scores in ${d.columns.length > 2 ? `${d.columns.length} columns from ${named(d.columns[0])}` : d.columns.map(named).join(' and ')}`,
  labels: (d) =>
    `${inSheet(d)}The truth starts ${showAll(d.trueLabels)}, and the predictions ${showAll(d.predictedLabels)}`,
  matrix: (d) => `${inSheet(d)}A confusion matrix of ${d.size} classes`,
  'rows-are-classes': (d) =>
    `${inSheet(d)}The rows ${showAll(d.names)} are the classes of one model`,
  'truth-in-rows': () => 'The rows are the true classes, in the order of the columns',
  'truth-in-columns': () => 'The columns are the true classes, in the order of the rows',
  header: (d) => `The row ${showAll(d.names)} is the header`,
  'no-header': (d) => `The row ${showAll(d.names)} is data`,
  count: (d) => `Each row stands for as many as ${named(d.column)} says`,
  'no-count': () => 'Each row counts once',
  'blanks-are-missing': () => 'Those labels are missing',
  'drop-blanks': () => 'Leave out every row that lacks a label',
  ignore: (d) => `Leave out the pixels whose true label is ${d.label}`,
  'word-is-class': (d) => `${show(d.value)} is a class`,
  join: (d) => `Join the tables on ${show(d.name)}`,
  'by-position': () => 'Pair the rows in the order in which they stand',
  models: (d) =>
    `A model for each value of ${named(d.column)}, with rows paired by id or else in order`,
  groups: (d) => `Score each value of ${named(d.column)} apart, and all together`,
  pooled: () => 'All rows are those of one model',
  recode: (d) => {
    const pairs = d.pairs.map(
      (/** @type {string[]} */ [from, to]) => `${show(from)} is ${show(to)}`,
    );
    return `In the predictions, ${pairs.slice(0, 6).join(', ')}${pairs.length > 6 ? ', …' : ''}`;
  },
  'plain-quotes': () => 'A quote is a character like any other',
  'quoted-cell': () => 'Those lines are one quoted cell',
  'as-coded': () => 'They are different classes',
  sets: () => 'Each row has a set of labels',
  'one-label': (d) => `${show(d.value)} is one class`,
  flatten: () => 'Each value is a row of its own, as in a mask',
  positive: (d) => `The scores are those of ${show(d.label)}`,
  'sorted-columns': (d) => `The score columns are ${showAll(d.labels)}, in this order`,
  score: (d) => `The values of ${named(d.column)} are the positive class's scores`,
  confidence: () => 'They are the confidence in the predicted label',
  logits: () => 'They are logits: turn them into probabilities',
  margins: () => 'They are margins, as an SVM gives: cut them at 0',
  'as-they-are': () => 'Rank the scores as they are',
  percent: () => 'They are percentages: cut them at 50',
};
